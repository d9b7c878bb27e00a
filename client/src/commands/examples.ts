// Opens one of the bundled examples as an unsaved copy, with its board.
import * as vscode from 'vscode';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { showNewPgn, textColumn } from '../showPlace';
import { tick } from '../walkthrough';

const ANNOTATED = 'annotated.pgn';
const SCORESHEET = 'errors/scoresheet.pgn';
const { t } = vscode.l10n;

interface Example extends vscode.QuickPickItem {
  readonly file: string;
}

function examples(): Example[] {
  return [
    { file: ANNOTATED, label: t('An annotated game') },
    { file: SCORESHEET, label: t('A scoresheet with two slips') },
    { file: 'classics.pgn', label: t('Classic games, to search') },
    { file: 'repertoire.pgn', label: t('A repertoire with a conflict') },
    { file: 'lesson.pgn', label: t('A lesson with diagrams') },
    { file: 'puzzles.pgn', label: t('Puzzles, to solve or to print') },
  ];
}

/** Those that are being opened, so that a double click opens one. */
const opening = new Set<string>();

/** A caller that names the file skips the picker. */
export async function openExample(services: Services, preview: Preview, file?: unknown): Promise<void> {
  const all = examples();
  const example =
    all.find((each) => each.file === file) ??
    (await vscode.window.showQuickPick(all, { title: t('Open an Example') }));
  if (!example || opening.has(example.file)) return;
  opening.add(example.file);
  await showExample(services, example).finally(() => opening.delete(example.file));
  const { memory } = services;
  if (memory.state.tab === 'review') memory.remember({ tab: 'moves' });
  preview.open();
  if (example.file === ANNOTATED) tick('hasRead');
  if (example.file === SCORESHEET) tick('hasOpenedScoresheet');
}

async function showExample({ context, cursor }: Services, example: Example): Promise<void> {
  const bytes = await vscode.workspace.fs.readFile(
    vscode.Uri.joinPath(context.extensionUri, 'examples', example.file),
  );
  const content = new TextDecoder().decode(bytes);
  // A second copy would double the games in the database.
  const open = vscode.workspace.textDocuments.find((each) => each.isUntitled && each.getText() === content);
  if (open) await vscode.window.showTextDocument(open, textColumn(cursor, open.uri));
  else await showNewPgn(cursor, example.file.replace(/^.*\/|\.pgn$/g, ''), content);
}
