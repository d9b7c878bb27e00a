// Shows that the files are being indexed, and tells the client when its answers are out of date.
import type { WorkDoneProgressServerReporter } from 'vscode-languageserver';
import { t } from '../../../core/text/l10n';
import { DelayedJob } from '../../../workspace/scheduling/delayedJob';
import type { Server } from '../lsp/server';

/** Quicker work is over before it could be read. */
const REPORT_MILLISECONDS = 500;

export function reportIndexing(server: Server): void {
  const { client, workspace } = server;
  const { files } = workspace.index;
  const isIndexing = (): boolean => files.reading !== undefined && !files.isStopped;
  const nextReport = new DelayedJob(workspace.scheduler, REPORT_MILLISECONDS, report);
  let reporter: Promise<WorkDoneProgressServerReporter | undefined> | undefined;

  async function begin(): Promise<WorkDoneProgressServerReporter> {
    const progress = await client.connection.window.createWorkDoneProgress();
    progress.begin(t('Indexing games'), files.percent, undefined, true);
    progress.token.onCancellationRequested(() => files.turn(false));
    return progress;
  }

  function report(): void {
    client.notify('scoresheet/databaseChanged', {});
    if (isIndexing()) {
      const { percent } = files;
      reporter ??= begin().catch(() => undefined);
      void reporter.then((progress) => progress?.report(percent, `${percent}%`));
    } else {
      void reporter?.then((progress) => progress?.done());
      reporter = undefined;
    }
  }

  workspace.index.onDidChange(() => {
    if (isIndexing()) return nextReport.schedule();
    nextReport.cancel();
    report();
  });

  server.answer('scoresheet/indexing', 'urgent', ({ isOn }) => {
    files.turn(isOn);
    return null;
  });
}
