// Makes room for a chessboard of 240 px in a small window.
import * as vscode from 'vscode';
import { editorLayout, groupSizes, isFlat, totalSize } from './editorLayout';

/** The board, the bar beside it, the margins and a scrollbar. */
export const LEAST_WIDTH = 272;
/** VS Code allows 220, but it spreads such a group over the others as soon as it is clicked. */
const LEAST_OTHER_WIDTH = 230;
/** Each takes 60 px. */
const MOST_WIDENINGS = 6;

/** The room comes from the groups beside the board's, and then from the side bar. */
export async function widenBoard({ viewColumn }: vscode.WebviewPanel): Promise<void> {
  const layout = await editorLayout();
  const sizes = groupSizes(layout);
  const own = (viewColumn ?? 0) - 1;
  if (layout.orientation !== 0 || !isFlat(layout) || sizes.length !== 2 || !(sizes[own] < LEAST_WIDTH))
    return;
  let total = totalSize(layout);
  for (let tries = 0; tries < MOST_WIDENINGS && total < LEAST_WIDTH + LEAST_OTHER_WIDTH; tries++) {
    await vscode.commands.executeCommand('workbench.action.increaseViewWidth');
    total = totalSize(await editorLayout());
  }
  const width = Math.max(total / 2, Math.min(LEAST_WIDTH, total - LEAST_OTHER_WIDTH));
  const groups = sizes.map((_, at) => ({ size: at === own ? width : total - width }));
  await vscode.commands.executeCommand('vscode.setEditorLayout', { orientation: 0, groups });
}
