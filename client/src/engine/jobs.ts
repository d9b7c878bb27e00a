// Runs the engine's long jobs, one at a time, each with a bar and a way to cancel.
import * as vscode from 'vscode';
import type { EngineChoice, StudyRequests } from '../../../server/src/protocol/study';
import { inform, warn } from '../commands/notify';
import { withProgress } from '../commands/progress';
import type { Connection } from '../connection';
import { engineChoice } from './choice';

export interface RunningJob {
  readonly choice: EngineChoice;
  readonly token: vscode.CancellationToken;
  /** `share` goes from 0 to 1. */
  report(share: number, message?: string): void;
}

export class EngineJobs {
  private running?: string;

  constructor(private readonly connection: Connection) {}

  /** Otherwise it tells the user why not. A second click on the same job is no news. */
  canStart(title: string): boolean {
    const choice = engineChoice();
    if ('refusal' in choice) warn(choice.refusal);
    else if (this.running === undefined) return true;
    else if (this.running !== title)
      inform(vscode.l10n.t('The engine is busy: {0}. Wait for it, or cancel it.', this.running));
    return false;
  }

  /** Nothing if it cannot start, is called off or fails. The bar follows the server's progress with `method`. */
  async run<T>(
    title: string,
    method: keyof StudyRequests,
    work: (job: RunningJob) => Promise<T>,
  ): Promise<T | undefined> {
    const choice = engineChoice();
    if (!this.canStart(title) || 'refusal' in choice) return undefined;
    this.running = title;
    const result = withProgress(title, (token, progress) => {
      let shown = 0;
      let message: string | undefined;
      const report = (share: number, text: string | undefined = message): void => {
        message = text;
        progress.report({
          message: message ?? `${Math.floor(100 * share)}%`,
          increment: 100 * Math.max(0, share - shown),
        });
        shown = Math.max(shown, share);
      };
      const listener = this.connection.on(
        'scoresheet/engineProgress',
        (news) => news.method === method && report(news.share),
      );
      return work({ choice, token, report }).finally(() => listener.dispose());
    });
    return result.finally(() => (this.running = undefined));
  }
}
