import * as vscode from 'vscode';
import { warn } from './notify';

/** Nothing if it is called off, or fails: then the user is told. */
export async function withProgress<T>(
  title: string,
  work: (
    token: vscode.CancellationToken,
    progress: vscode.Progress<{ message?: string; increment?: number }>,
  ) => Promise<T>,
): Promise<T | undefined> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) =>
    Promise.race([
      // The server may be waiting for the index, and answers only after that.
      new Promise<undefined>((resolve) => token.onCancellationRequested(() => resolve(undefined))),
      work(token, progress).then(
        (result) => (token.isCancellationRequested ? undefined : result),
        (error: Error) => void (token.isCancellationRequested || warn(error.message)),
      ),
    ]),
  );
}
