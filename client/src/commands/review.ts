import * as vscode from 'vscode';
import { engineChoice } from '../engineChoice';
import type { Services } from '../services';
import { tick } from '../walkthrough';
import { inform, warn } from './notify';

export function reviewCommands({
  connection,
  cursor,
  memory,
}: Services): Record<string, () => Promise<void>> {
  let isRunning = false;

  async function review(
    progress: vscode.Progress<{ message: string; increment: number }>,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const { params } = cursor;
    const choice = engineChoice();
    if ('refusal' in choice) return warn(choice.refusal);
    if (!params) return warn(vscode.l10n.t('There is no chess game here'));
    memory.remember({ tab: 'review' });
    const depth = vscode.workspace.getConfiguration('scoresheet.engine').get<number>('reviewDepth');
    const listener = connection.on('scoresheet/reviewProgress', ({ done, total }) =>
      progress.report({ message: `${done}/${total}`, increment: 100 / total }),
    );
    const result = await connection
      .request('scoresheet/review', { ...params, ...choice, depth }, token)
      .finally(() => listener.dispose());
    if (result && 'refusal' in result) warn(result.refusal);
    else if (result) inform(result.summary);
  }

  return {
    async reviewGame() {
      if (isRunning) return;
      isRunning = true;
      tick('hasReviewed');
      const title = vscode.l10n.t('Reviewing the game');
      try {
        await vscode.window.withProgress(
          { location: vscode.ProgressLocation.Notification, title, cancellable: true },
          review,
        );
      } finally {
        isRunning = false;
      }
    },
    async openEngineSettings() {
      // The path has machine scope, so a remote window leaves it out of the user's own settings.
      const command = vscode.env.remoteName ? 'openRemoteSettings' : 'openSettings';
      await vscode.commands.executeCommand(`workbench.action.${command}`, { query: 'scoresheet.engine' });
    },
    async clearReview() {
      if (cursor.params) await connection.request('scoresheet/clearReview', cursor.params);
    },
  };
}
