// Shows that the files are being indexed, and tells the client when its answers are out of date.
import { RAL, type Disposable, type WorkDoneProgressServerReporter } from 'vscode-languageserver';
import { t } from '../../../core/text/l10n';
import type { Session } from '../session';

/** Quicker work is over before it could be read. */
const REPORT_MILLISECONDS = 500;

export function reportIndexing(session: Session): void {
  const { connection } = session;
  const { index } = session.database;
  let timer: Disposable | undefined;
  let reporter: Promise<WorkDoneProgressServerReporter | undefined> | undefined;

  async function begin(): Promise<WorkDoneProgressServerReporter> {
    const progress = await connection.window.createWorkDoneProgress();
    progress.begin(t('Indexing games'), index.percent, undefined, true);
    progress.token.onCancellationRequested(() => index.turn(false));
    return progress;
  }

  function report(): void {
    timer?.dispose();
    timer = undefined;
    session.notify('scoresheet/databaseChanged', {});
    if (index.reading && !index.isStopped) {
      const { percent } = index;
      reporter ??= begin().catch(() => undefined);
      return void reporter.then((progress) => progress?.report(percent, `${percent}%`));
    }
    void reporter?.then((progress) => progress?.done());
    reporter = undefined;
    session.database.refreshHints();
  }

  index.advanced.event(() => {
    if (index.reading && !index.isStopped) timer ??= RAL().timer.setTimeout(report, REPORT_MILLISECONDS);
    else report();
  });
}
