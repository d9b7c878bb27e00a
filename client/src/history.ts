// Undo and redo in a text that may not have the keyboard.
import * as vscode from 'vscode';
import { editorOf } from './cursor';
import { tabOf } from './tabs';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

function commandsToFocus(column: vscode.ViewColumn): string[] {
  const named = Math.min(column, ORDINALS.length);
  return [
    `workbench.action.focus${ORDINALS[named - 1]}EditorGroup`,
    ...Array<string>(column - named).fill('workbench.action.focusNextGroup'),
  ];
}

/**
 * VS Code undoes only where the focus is. So the focus goes to the text and back within one `runCommands`, which
 * no key or click can come into. The commands `afterwards` are part of that. Says whether the text's tab had to be
 * brought to the front.
 */
export async function stepHistory(
  document: vscode.TextDocument,
  command: 'undo' | 'redo',
  afterwards: readonly string[] = [],
): Promise<boolean> {
  const tab = tabOf(document.uri);
  const shown = editorOf(document)?.viewColumn ?? (tab?.isActive ? tab.group.viewColumn : undefined);
  const options = { viewColumn: tab?.group.viewColumn, preserveFocus: true };
  const column = shown ?? (await vscode.window.showTextDocument(document, options)).viewColumn;
  if (column) {
    const back = vscode.window.tabGroups.activeTabGroup.viewColumn;
    const commands = [...commandsToFocus(column), command, ...commandsToFocus(back), ...afterwards];
    await vscode.commands.executeCommand('runCommands', { commands });
  }
  return shown === undefined;
}
