// VS Code shows bytes that it cannot decode as U+FFFD, and saves that in their place. So such a file is read again.
import * as vscode from 'vscode';
import { warn } from '../commands/notify';
import { stepHistory } from '../history';
import { isGame } from '../languages';
import { hasUtf8Line, isUtf16, isUtf8, westernEncoding } from './bytes';
import { REPLACEMENT, misreadWords, restorations, type MisreadWord } from './misreadWords';
import { isUnicode, offerUtf8, showsMisreadConversion } from './saving';

/** VS Code shows a larger file to no extension. */
const LARGEST_SHARED = 50 * 2 ** 20;

function fileSettings(uri: vscode.Uri, languageId: string = 'pgn'): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration('files', { uri, languageId });
}

/** An encoding that decodes every byte: UTF-8, one of the user's candidates, or else the PGN standard's. */
async function losslessEncoding(bytes: Uint8Array, settings: vscode.WorkspaceConfiguration): Promise<string> {
  if (isUtf8(bytes)) return 'utf8';
  for (const encoding of settings.get<string[]>('candidateGuessEncodings', [])) {
    if (!(await vscode.workspace.decode(bytes, { encoding })).includes(REPLACEMENT)) return encoding;
  }
  return westernEncoding(bytes);
}

/** The text that the editor would come to show for a file. `eightBit` is its encoding if it is not Unicode, where known. */
export async function readText(uri: vscode.Uri, eightBit?: string): Promise<string> {
  const bytes = await vscode.workspace.fs.readFile(uri);
  if (eightBit && !isUtf8(bytes) && !isUtf16(bytes))
    return vscode.workspace.decode(bytes, { encoding: eightBit });
  const text = await vscode.workspace.decode(bytes, { uri });
  if (!text.includes(REPLACEMENT) || isUtf16(bytes)) return text;
  return vscode.workspace.decode(bytes, { encoding: await losslessEncoding(bytes, fileSettings(uri)) });
}

/** Reads the file again in this encoding. VS Code ignores that for a text with unsaved changes. */
function reopen(uri: vscode.Uri, encoding: string): Thenable<unknown> {
  return vscode.workspace.openTextDocument(uri, { encoding }).then(undefined, () => undefined);
}

/** None, if the file is gone. */
function bytesOf({ uri }: vscode.TextDocument): Thenable<Uint8Array> {
  return vscode.workspace.fs.readFile(uri).then(undefined, () => new Uint8Array());
}

function isUndecoded(document: vscode.TextDocument): boolean {
  const isFile = vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) !== undefined;
  return isGame(document) && isFile && document.getText().includes(REPLACEMENT);
}

/** VS Code keeps to the encoding that we chose, even after another program has made the file UTF-8. */
async function returnToUtf8(document: vscode.TextDocument): Promise<void> {
  if (isUnicode(document)) return;
  const bytes = await bytesOf(document);
  if (isUtf8(bytes) && hasUtf8Line(bytes)) await reopen(document.uri, 'utf8');
}

/** The user's undo has landed on a misread text. One step leaves that, and a second does what the user wanted. */
async function stepOverMisreading(document: vscode.TextDocument, command: 'undo' | 'redo'): Promise<void> {
  await stepHistory(document, command);
  await stepHistory(document, command);
}

/** An extension cannot read the text of a very large file, but can still choose its encoding. */
async function rereadIfLarge({ input }: vscode.Tab): Promise<void> {
  if (!(input instanceof vscode.TabInputText) || !/\.pgn$/i.test(input.uri.path)) return;
  const { uri } = input;
  const settings = fileSettings(uri);
  if (settings.get('autoGuessEncoding') || !settings.get('encoding', 'utf8').startsWith('utf8')) return;
  if ((await vscode.workspace.fs.stat(uri)).size <= LARGEST_SHARED) return;
  const bytes = await vscode.workspace.fs.readFile(uri);
  if (!isUtf16(bytes) && !isUtf8(bytes)) await reopen(uri, westernEncoding(bytes));
}

function rereadLargeFiles(tabs: readonly vscode.Tab[]): void {
  // VS Code tells the user of a file that cannot be read.
  for (const tab of tabs) rereadIfLarge(tab).catch(() => undefined);
}

/** Keeps the letters of game files from being shown, and so saved, as U+FFFD. */
export class Rereader implements vscode.Disposable {
  private readonly misread = new WeakMap<vscode.TextDocument, readonly MisreadWord[]>();
  private readonly latest = new WeakMap<vscode.TextDocument, Promise<void>>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => void this.reread(document)),
    vscode.workspace.onDidChangeTextDocument((event) => this.onChange(event)),
    vscode.workspace.onWillSaveTextDocument((event) => event.waitUntil(this.reread(event.document))),
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => rereadLargeFiles(opened)),
  );

  constructor() {
    for (const document of vscode.workspace.textDocuments) void this.reread(document);
    rereadLargeFiles(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs));
  }

  /** Resolves once the document shows all the letters that its file holds. */
  reread(document: vscode.TextDocument): Promise<void> {
    const done = (this.latest.get(document) ?? Promise.resolve())
      .then(() => (isUndecoded(document) ? this.restore(document) : undefined))
      .catch((error: Error) => warn(error.message));
    this.latest.set(document, done);
    return done;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private onChange({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (reason !== undefined && contentChanges.length > 0 && showsMisreadConversion(document))
      return void stepOverMisreading(
        document,
        reason === vscode.TextDocumentChangeReason.Undo ? 'undo' : 'redo',
      );
    if (this.misread.has(document) && !document.isDirty && contentChanges.length > 0)
      void returnToUtf8(document);
    if (!contentChanges.some(({ text }) => text.includes(REPLACEMENT))) return;
    // VS Code keeps the second reading as an edit, and a held Ctrl+Z would go back to the first.
    if (reason === vscode.TextDocumentChangeReason.Undo && this.misread.has(document))
      void stepHistory(document, 'redo');
    else void this.reread(document);
  }

  private async restore(document: vscode.TextDocument): Promise<void> {
    const { uri, languageId, encoding: first } = document;
    const { decode } = vscode.workspace;
    const bytes = await bytesOf(document);
    if (isUtf16(bytes)) return;
    const encoding = await losslessEncoding(bytes, fileSettings(uri, languageId));
    const shown = await decode(bytes, { encoding: first });
    const meant = shown.includes(REPLACEMENT) ? await decode(bytes, { encoding }) : shown;
    if (meant !== shown) {
      this.misread.set(document, misreadWords(shown, meant));
      await reopen(uri, encoding);
      if (document.encoding !== first && encoding !== 'utf8' && hasUtf8Line(bytes)) offerUtf8(document);
    }
    await this.restoreByEdit(document);
  }

  /** For a text that was changed before it could be reopened. An edit is refused if a key comes first. */
  private async restoreByEdit(document: vscode.TextDocument): Promise<void> {
    const misread = this.misread.get(document);
    for (let version; misread && document.version !== version;) {
      version = document.version;
      const edit = new vscode.WorkspaceEdit();
      for (const { offset, length, text } of restorations(document.getText(), misread)) {
        const range = new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
        if (!text.includes(REPLACEMENT)) edit.replace(document.uri, range, text);
      }
      if (edit.size === 0 || (await vscode.workspace.applyEdit(edit))) return;
    }
  }
}
