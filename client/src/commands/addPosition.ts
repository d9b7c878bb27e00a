// Adds a game to the end of a PGN file and sets it up, as for the next puzzle of a worksheet.
import * as vscode from 'vscode';
import type { Preview } from '../preview/preview';
import { SET_UP_TAGS } from './template';

export function canAddPosition(document: vscode.TextDocument | undefined): boolean {
  if (document?.languageId !== 'pgn') return false;
  return document.isUntitled || vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) === true;
}

export async function addPosition(document: vscode.TextDocument, preview: Preview): Promise<void> {
  const text = document.getText();
  // A shared event is the title of the printed page.
  const event = text.match(/^\[Event "(?:[^"\r\n]|(?<=\\)")*"\]/gm)?.at(-1) ?? '[Event "?"]';
  const contentEnd = document.positionAt(text.trimEnd().length);
  const end = document.positionAt(text.length);
  const gap = text.trim() === '' ? '' : '\n'.repeat(Math.max(0, 2 - (end.line - contentEnd.line)));
  const edit = new vscode.WorkspaceEdit();
  edit.insert(document.uri, end, `${gap}${event}\n[Result "*"]\n${SET_UP_TAGS}\n*\n`);
  if (!(await vscode.workspace.applyEdit(edit))) return;
  await preview.setUp({
    uri: document.uri.toString(),
    position: { line: document.lineCount - 2, character: 0 },
  });
}
