// Locks the board's editor group, so that files open beside it. A default for `workbench.editor.autoLockGroups`
// would do that too, but would replace VS Code's own list.
import * as vscode from 'vscode';
import type { BoardMemory } from '../boardMemory';

/** Done once for each board, when it first becomes active: VS Code can lock only the active group. */
export async function lockGroupIfDue(panel: vscode.WebviewPanel, memory: BoardMemory): Promise<void> {
  if (!panel.active || !memory.state.isLockDue) return;
  memory.remember({ isLockDue: false });
  const chosen = vscode.workspace
    .getConfiguration('workbench.editor')
    .get<Record<string, boolean>>('autoLockGroups');
  const { all } = vscode.window.tabGroups;
  const hasOwnGroup =
    all.length > 1 && all.find(({ viewColumn }) => viewColumn === panel.viewColumn)?.tabs.length === 1;
  if (!hasOwnGroup || chosen?.[`mainThreadWebview-${panel.viewType}`] === false) return;
  const { viewColumn } = panel;
  await vscode.commands.executeCommand('workbench.action.lockEditorGroup');
  if (vscode.window.tabGroups.activeTabGroup.viewColumn === viewColumn) return;
  // The same click has opened a file, so the text's group may have been the active one by then.
  memory.remember({ isLockDue: true });
  await vscode.commands.executeCommand('workbench.action.unlockEditorGroup');
}
