// Strip Annotations: takes some kinds of notes out of the selected games, or of the whole file.
import * as vscode from 'vscode';
import type { NoteKind } from '../../../core/chess/pgn/write/stripping';
import { isLoneGame, whyReadOnly } from '../database/loneGames';
import type { Services } from '../services';
import { inform, warn } from './notify';

const { t } = vscode.l10n;

async function askKinds(hasSelection: boolean): Promise<NoteKind[]> {
  const items: (vscode.QuickPickItem & { readonly note: NoteKind })[] = [
    { note: 'clocks', label: t('Clocks'), description: '[%clk 0:04:58]' },
    { note: 'evaluations', label: t('Evaluations'), description: '[%eval 0.35]' },
    { note: 'comments', label: t('Comments'), description: t('Their words') },
    { note: 'signs', label: t('Signs'), description: '!  ?!  ±' },
    { note: 'arrows', label: t('Arrows and rings'), description: '[%cal Ge2e4]' },
    { note: 'variations', label: t('Variations'), description: t('With all that they hold') },
  ];
  const title = hasSelection ? t('Strip the selected games') : t('Strip all the games in this file');
  const options = { title, placeHolder: t('Tick what is to go'), canPickMany: true } as const;
  return (await vscode.window.showQuickPick(items, options))?.map(({ note }) => note) ?? [];
}

export async function stripAnnotations({ connection, cursor }: Services): Promise<void> {
  const { document, editor } = cursor;
  if (document?.languageId !== 'pgn') return warn(t('Open a PGN file first'));
  if (isLoneGame(document)) return warn(whyReadOnly());
  const { code2ProtocolConverter: toServer, protocol2CodeConverter: fromServer } = connection.client;
  const selections = (editor?.selections ?? [])
    .filter(({ isEmpty }) => !isEmpty)
    .map((each) => toServer.asRange(each));
  const kinds = await askKinds(selections.length > 0);
  if (kinds.length === 0) return;
  const { uri, version } = document;
  const reply = await connection.request('scoresheet/strip', {
    uri: uri.toString(),
    version,
    kinds,
    selections,
  });
  if ('refusal' in reply) return warn(reply.refusal);
  const edit = new vscode.WorkspaceEdit();
  edit.set(uri, await fromServer.asTextEdits(reply.edits));
  if (document.version !== version) return warn(t('The text has changed meanwhile, so nothing was written'));
  if (reply.changed > 0 && !(await vscode.workspace.applyEdit(edit)))
    return warn(t('The file could not be edited'));
  const done = t('Games stripped: {0}.', reply.changed);
  if (reply.untouched > 0)
    warn(`${done} ${t('Left as they are, because of a problem in them: {0}.', reply.untouched)}`);
  else inform(reply.changed > 0 ? done : t('There was nothing of that kind to strip.'));
}
