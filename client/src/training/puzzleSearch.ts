import * as vscode from 'vscode';
import type { PuzzleSearchSubject } from '../../../server/src/protocol/training';

const STORAGE_KEY = 'puzzleSearch';
const { t } = vscode.l10n;

/** Offers the last search again, since a player solves the same kind of puzzle day after day. */
export async function askPuzzleSearch(memory: vscode.Memento): Promise<PuzzleSearchSubject | undefined> {
  const search = await vscode.window.showInputBox({
    title: t('Which puzzles?'),
    prompt: t('Themes, a range of ratings, or any filter of the Games view. Leave it empty for all puzzles.'),
    placeHolder: 'fork endgame 1200..1600',
    value: memory.get<string>(STORAGE_KEY),
  });
  if (search === undefined) return undefined;
  void memory.update(STORAGE_KEY, search);
  return { job: 'solve', search, isShort: true };
}
