import * as vscode from 'vscode';
import type { ReportFormat } from '../../../core/report/report';
import type { ReportQuery } from '../../../server/src/protocol/report';
import { inform, warn } from '../commands/notify';
import { withProgressUntilCancelled } from '../commands/progress';
import { askWhereToSave, usualFolder } from '../commands/saveDialog';
import { freeName } from '../freeName';
import type { Services } from '../services';

const { t } = vscode.l10n;

async function formatFor({ path }: vscode.Uri, extension: vscode.Uri): Promise<ReportFormat | undefined> {
  if (/\.json$/i.test(path)) return { format: 'json' };
  if (/\.(md|markdown|txt)$/i.test(path)) return { format: 'markdown' };
  if (!/\.html?$/i.test(path)) return undefined;
  const template = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extension, 'dist/report.html'));
  return { format: 'html', template: new TextDecoder().decode(template) };
}

/** The file's ending says in which format. */
export async function saveReport(services: Services, query: ReportQuery, title: string): Promise<void> {
  const { connection, context } = services;
  const folder = usualFolder(services);
  const target = await askWhereToSave(connection, {
    defaultUri: folder && vscode.Uri.joinPath(folder, await freeName(folder, title, 'html')),
    filters: { HTML: ['html'], Markdown: ['md'], JSON: ['json'] },
  });
  if (!target) return;
  const format = await formatFor(target, context.extensionUri);
  if (!format) return warn(t('The name of a report must end in .html, .md or .json.'));
  const result = await withProgressUntilCancelled(t('Saving the report…'), (token) =>
    connection.request('scoresheet/reportText', { ...query, ...format }, token),
  );
  if (!result) return;
  if ('refusal' in result) return warn(result.refusal);
  await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(result.text));
  inform(t('Saved {0}', vscode.workspace.asRelativePath(target)));
}
