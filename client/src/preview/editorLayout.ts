// The sizes of the editor groups, which are all that VS Code tells an extension of its window.
import * as vscode from 'vscode';
import type { EditorLayout } from '../../messages';

export function editorLayout(): Thenable<EditorLayout> {
  return vscode.commands.executeCommand<EditorLayout>('vscode.getEditorLayout');
}

export function totalSize({ groups }: EditorLayout): number {
  return groups.reduce((sum, { size }) => sum + size, 0);
}

/** In the order of their view columns. */
export function groupSizes({ groups }: Pick<EditorLayout, 'groups'>): number[] {
  return groups.flatMap(({ size, groups }) => (groups ? groupSizes({ groups }) : size));
}

/** One row or one column. */
export function isFlat({ groups }: EditorLayout): boolean {
  return groups.every((group) => !group.groups);
}
