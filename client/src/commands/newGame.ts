import * as vscode from 'vscode';
import { openNewText } from '../newText';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { addPosition, canAddPosition } from './addPosition';
import { smallGameTemplates } from './smallGames';
import { SET_UP_TAGS, type Template } from './template';

function chessTemplates(): Template[] {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const tags = {
    Event: '?',
    Site: '?',
    Date: date.join('.'),
    Round: '?',
    White: '?',
    Black: '?',
    Result: '*',
  };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  const { t } = vscode.l10n;
  return [
    {
      language: 'chess',
      label: t('Chess'),
      description: t('.chess: one move to a line'),
      content: '// rules: full\n',
    },
    {
      language: 'pgn',
      label: t('Chess (PGN)'),
      description: t('.pgn: with variations, comments and arrows'),
      content: `${header.join('')}\n*\n`,
    },
    {
      language: 'pgn',
      label: t('From a position'),
      description: t('.pgn: set up the pieces first'),
      content: `${header.join('')}${SET_UP_TAGS}\n*\n`,
      isSetUp: true,
    },
  ];
}

/** A caller that names the language skips the picker. */
export async function newGame(
  { cursor, memory }: Services,
  preview: Preview,
  language?: unknown,
): Promise<void> {
  const kind = vscode.QuickPickItemKind.Separator;
  const others = { kind, label: vscode.l10n.t('Other games'), language: '', content: '' };
  const open = cursor.document;
  const inThisFile = { label: vscode.l10n.t('Another position in this file'), language: '', content: '' };
  const items: Template[] = [
    ...chessTemplates(),
    ...(canAddPosition(open) ? [inThisFile] : []),
    others,
    ...smallGameTemplates(),
  ];
  const template =
    (language ? items.find((item) => item.language === language) : undefined) ??
    (await vscode.window.showQuickPick(items, { title: vscode.l10n.t('New Game') }));
  if (!template) return;
  if (open && template === inThisFile) return addPosition(open, preview);
  const lines = template.content.replace(/\*\n$/, '').split('\n');
  const end = new vscode.Position(lines.length - 1, lines[lines.length - 1].length);
  const document = await openNewText(
    cursor,
    { ...template, name: template.isSetUp ? vscode.l10n.t('position') : vscode.l10n.t('game') },
    { viewColumn: cursor.editor?.viewColumn, selection: new vscode.Range(end, end) },
  );
  // A game with no moves has nothing to review.
  if (memory.state.tab === 'review') memory.remember({ tab: 'moves' });
  if (template.isSetUp) await preview.setUp({ uri: document.uri.toString() });
  else preview.open();
}
