// Opens a text that is not saved yet, under the name that Save then offers.
import * as vscode from 'vscode';
import type { GameCursor } from './cursor';
import { freeName } from './freeName';
import { stepHistory } from './history';
import { tabOf } from './tabs';

export interface NewText {
  /** Its words make the name. */
  readonly name: string;
  /** Also the name's ending. */
  readonly language: string;
  readonly content: string;
}

/** Those that are being opened, and have no tab yet. */
const opening = new Set<string>();

/** How long each new text was when it opened. */
const firstLengths = new WeakMap<vscode.TextDocument, number>();

function untitled(name: string): vscode.Uri {
  return vscode.Uri.from({ scheme: 'untitled', path: name });
}

/** Without its folders and its ending. VS Code's own `Untitled-1` says nothing. */
export function stemOf({ uri, isUntitled }: vscode.TextDocument): string {
  const stem = uri.path.replace(/^.*\/|\.\w+$/g, '');
  return isUntitled && /^Untitled-\d+$/.test(stem) ? vscode.l10n.t('game') : stem;
}

/** VS Code names an untitled text after its first line, which in PGN is a tag. `package.json` turns that off for our languages. */
async function openAndFill(
  { name, language, content }: NewText,
  { viewColumn, preserveFocus, selection = new vscode.Range(0, 0, 0, 0) }: vscode.TextDocumentShowOptions,
): Promise<vscode.TextDocument> {
  const isTaken = (each: string): boolean =>
    opening.has(each) ||
    tabOf(untitled(each)) !== undefined ||
    // Save offers the folder of the file that was last in front.
    vscode.workspace.textDocuments.some(({ uri }) => uri.path.endsWith(`/${each}`));
  let free: string;
  do free = await freeName(vscode.workspace.workspaceFolders?.at(0)?.uri, name, language, isTaken);
  while (isTaken(free));
  const uri = untitled(free);
  opening.add(free);
  try {
    // `openTextDocument` and `vscode.open` would take the name for a path, and Save would write there without asking.
    await vscode.commands.executeCommand('vscode.openWith', uri, 'default', {
      viewColumn,
      preserveFocus,
      preview: false,
    });
    const opened = await vscode.workspace.openTextDocument(uri);
    const document =
      opened.languageId === language
        ? opened
        : await vscode.languages.setTextDocumentLanguage(opened, language);
    const edit = new vscode.WorkspaceEdit();
    if (content.includes('\r\n')) edit.set(uri, [vscode.TextEdit.setEndOfLine(vscode.EndOfLine.CRLF)]);
    edit.insert(uri, new vscode.Position(0, 0), content);
    if (content !== '') await vscode.workspace.applyEdit(edit);
    firstLengths.set(document, document.getText().length);
    // Taking the keyboard again would close a list that the user has opened meanwhile.
    await vscode.window.showTextDocument(document, {
      viewColumn: tabOf(uri)?.group.viewColumn,
      preserveFocus: true,
      selection,
    });
    return document;
  } finally {
    opening.delete(free);
  }
}

/** The board waits meanwhile, or it would show the empty text and take input for it. */
export function openNewText(
  cursor: GameCursor,
  text: NewText,
  options: vscode.TextDocumentShowOptions,
): Promise<vscode.TextDocument> {
  return cursor.leaveBy(() => openAndFill(text, options));
}

/** A named text can only be filled by an edit, which a held Ctrl+Z would take back too. */
export function keepNewTexts(): vscode.Disposable {
  return vscode.workspace.onDidChangeTextDocument(({ document, reason, contentChanges }) => {
    if (reason !== vscode.TextDocumentChangeReason.Undo || !firstLengths.get(document)) return;
    const isFirstEdit = contentChanges.at(0)?.rangeLength === firstLengths.get(document);
    if (isFirstEdit && document.getText() === '') void stepHistory(document, 'redo');
  });
}
