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
    work(token, progress).then(
      (result) => (token.isCancellationRequested ? undefined : result),
      (error: Error) => void (token.isCancellationRequested || warn(error.message)),
    ),
  );
}

/** Ends as soon as it is called off. A server that is waiting for the index answers only after that. */
export function withProgressUntilCancelled<T>(
  title: string,
  work: (token: vscode.CancellationToken) => Promise<T>,
): Promise<T | undefined> {
  return withProgress(title, (token) => {
    const cancelled = new Promise<undefined>((resolve) =>
      token.onCancellationRequested(() => resolve(undefined)),
    );
    return Promise.race([work(token), cancelled]);
  });
}
