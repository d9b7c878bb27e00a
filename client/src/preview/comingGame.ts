import * as vscode from 'vscode';
import type { GameCursor } from '../cursor';
import { GAME_FILE } from '../languages';

const LONGEST_LOADING_MILLISECONDS = 3000;

/** A preview tab closes before the next one's text has loaded, and the board should not go blank in between. */
export async function isAnotherGameComing(cursor: GameCursor): Promise<boolean> {
  const isLoading = vscode.window.tabGroups.all.some(
    ({ activeTab }) =>
      activeTab?.input instanceof vscode.TabInputText && GAME_FILE.test(activeTab.input.uri.path),
  );
  if (!isLoading) return false;
  return new Promise((resolve) => {
    const end = (hasCome: boolean): void => {
      listener.dispose();
      clearTimeout(timer);
      resolve(hasCome);
    };
    const listener = cursor.onDidMove(() => end(true));
    const timer = setTimeout(() => end(false), LONGEST_LOADING_MILLISECONDS);
  });
}
