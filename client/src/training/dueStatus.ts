// The count of positions due, in the status bar.
import * as vscode from 'vscode';
import { coalesce } from '../coalesce';
import { isChess } from '../languages';
import type { Services } from '../services';
import { LOG_PATH } from './logPath';
import type { ProgressLog } from './progressLog';

/** Just left of the item for the rules. */
const PRIORITY = 102;

/** Positions also fall due while nothing happens. */
const RECOUNT_MILLISECONDS = 10 * 60 * 1000;

/** Gives the function that counts again. Nothing is watched until chess is opened or a log is found. */
export function showDue({ context, connection, cursor, changes }: Services, log: ProgressLog): () => void {
  const item = vscode.window.createStatusBarItem('scoresheet.due', vscode.StatusBarAlignment.Right, PRIORITY);
  item.name = vscode.l10n.t('Positions Due');
  item.tooltip = vscode.l10n.t('Drill the repertoire');
  item.command = 'scoresheet.drill';

  let isWatching = false;
  const recount = coalesce(async () => {
    if (!isWatching) return;
    const due = await log
      .share()
      .then(() => connection.request('scoresheet/trainingDue', {}))
      .catch(() => null);
    if (due === null) return item.hide();
    item.text = `$(mortar-board) ${vscode.l10n.t('{0} due', due)}`;
    item.show();
  });

  const watch = (): void => {
    if (isWatching) return;
    isWatching = true;
    const files = vscode.workspace.createFileSystemWatcher(`**/${LOG_PATH}`);
    const timer = setInterval(recount, RECOUNT_MILLISECONDS);
    context.subscriptions.push(files, files.onDidChange(recount), changes.onDidChange(recount), {
      dispose: () => clearInterval(timer),
    });
    recount();
  };
  const watchForChess = (): unknown => cursor.document && isChess(cursor.document) && watch();
  watchForChess();
  void log.exists().then((exists) => exists && watch());
  context.subscriptions.push(item, cursor.onDidMove(watchForChess));
  return recount;
}
