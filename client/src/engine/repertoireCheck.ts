// Check Repertoire with the Engine: the server marks the faults, and this lists them, those in closed files too.
import * as vscode from 'vscode';
import { inform, warn, withoutIcons } from '../commands/notify';
import { pickRepertoire } from '../repertoire/questions';
import type { Services } from '../services';
import { showPlace } from '../showPlace';

const { t } = vscode.l10n;

export async function checkRepertoire(services: Services): Promise<void> {
  const { connection, cursor, engineJobs } = services;
  const title = t('Checking the repertoire');
  const repertoire = engineJobs.canStart(title)
    ? await pickRepertoire(services, t('Check Repertoire with the Engine'))
    : undefined;
  if (repertoire === undefined || !engineJobs.canStart(title)) return;
  const reply = await engineJobs.run(title, 'scoresheet/checkRepertoire', ({ choice, token }) =>
    connection.request('scoresheet/checkRepertoire', { ...choice, repertoire }, token),
  );
  if (reply === undefined)
    return inform(t('The check did not finish. What it has found so far is marked in the text.'));
  if (!reply) return;
  if ('refusal' in reply) return warn(reply.refusal);
  const { moves, faults, skipped } = reply;
  if (skipped.length > 0) warn(t('Left out: {0}. {1}', skipped.length, skipped[0]));
  const summary = t('Own moves checked: {0}. Faults: {1}.', moves, faults.length);
  if (faults.length === 0) return inform(summary);
  // The check takes minutes, and a list that opened by itself would take the keys from whatever was being typed.
  if (!(await vscode.window.showInformationMessage(summary, t('List Them')))) return;
  const items = faults.map(({ text, chapter, location }) => ({
    label: text,
    detail: withoutIcons(chapter),
    location,
  }));
  const chosen = await vscode.window.showQuickPick(items, { title: summary, matchOnDetail: true });
  if (chosen) await showPlace(cursor, chosen.location.uri, chosen.location.range.end);
}
