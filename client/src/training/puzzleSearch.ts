import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import type { OpenList, PuzzleSearchSubject } from '../../../server/src/protocol/training';
import { inform, withoutLinks } from '../commands/notify';
import { POSITION_LIST } from '../languages';

const STORAGE_KEY = 'puzzleSearch';
const { t } = vscode.l10n;

/** By its tab, since a very large file has no document that we can see. */
export function openList(): OpenList | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  if (!isFile || !POSITION_LIST.test(input.uri.path)) return undefined;
  return { uri: input.uri.toString(), isInWorkspace: !!vscode.workspace.getWorkspaceFolder(input.uri) };
}

/**
 * The box stays open for as long as `start` refuses what is typed. It offers the last search again, since a player
 * solves the same kind of puzzle day after day.
 */
export async function askPuzzleSearch(
  memory: vscode.Memento,
  start: (subject: PuzzleSearchSubject, onFound: () => void) => Promise<Refusal | undefined>,
): Promise<void> {
  const box = vscode.window.createInputBox();
  box.title = t('Which puzzles?');
  box.prompt = t(
    'Themes, a range of ratings, or any filter of the Games view. Leave it empty for all puzzles.',
  );
  box.placeholder = 'fork endgame 1200..1600';
  box.value = memory.get(STORAGE_KEY, '');
  let isShown = true;
  let searching: Promise<void> | undefined;

  async function search(text: string): Promise<void> {
    box.busy = true;
    try {
      const refused = await start({ job: 'solve', search: text, isShort: true }, () => {
        void memory.update(STORAGE_KEY, text);
        box.hide();
      });
      if (!refused) box.hide();
      else if (isShown) box.validationMessage = withoutLinks(refused.refusal);
      else inform(refused.refusal);
    } finally {
      box.busy = false;
    }
  }

  box.onDidChangeValue(() => (box.validationMessage = undefined));
  box.onDidAccept(() => {
    if (!box.busy) searching = search(box.value);
  });
  box.show();
  await new Promise((resolve) => box.onDidHide(resolve));
  isShown = false;
  // A long search goes on when the user clicks elsewhere.
  await Promise.resolve(searching).finally(() => box.dispose());
}
