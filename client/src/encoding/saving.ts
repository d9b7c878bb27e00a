// VS Code saves a letter that the file's encoding lacks as `?`. Such a file is saved again, as UTF-8.
import * as vscode from 'vscode';
import { inform, warn, withoutLinks } from '../commands/notify';
import { isGame } from '../languages';
import { tabOf } from '../tabs';
import { withUtf8LinesDecoded } from './bytes';

const { t } = vscode.l10n;

/** By its mark, VS Code and other programs know it whatever encoding they are set to. */
const MARKED_UTF_8 = 'utf8bom';
/** That mark, as a Western encoding shows it. */
const MISREAD_MARK = 'ï»¿';

/** For a file that we saved again but could not reopen, since the user typed first: VS Code's bytes, and ours. */
interface RewrittenBytes {
  readonly saved: Uint8Array;
  readonly ours: Uint8Array;
}

const underWay = new Map<vscode.TextDocument, Promise<void>>();
const rewritten = new WeakMap<vscode.TextDocument, RewrittenBytes>();
const converted = new WeakSet<vscode.TextDocument>();
const saveCounts = new WeakMap<vscode.TextDocument, number>();

function nameOf({ uri }: vscode.TextDocument): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

function markedUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(`\ufeff${text}`);
}

export function isUnicode({ encoding }: vscode.TextDocument): boolean {
  return encoding.startsWith('utf');
}

/** VS Code may reload our UTF-8 in the old encoding just before it is reopened, and keep that as a step of undo. */
export function showsMisreadConversion(document: vscode.TextDocument): boolean {
  return converted.has(document) && document.lineAt(0).text.startsWith(MISREAD_MARK);
}

function warnOfFailure(document: vscode.TextDocument, { message }: Error): void {
  warn(t('{0} could not be saved as UTF-8: {1}', nameOf(document), message));
}

/** One at a time for each file, so that the work for an earlier save cannot overwrite a later one. */
function inTurn(document: vscode.TextDocument, work: () => Promise<unknown>): Promise<void> {
  const done: Promise<void> = Promise.resolve(underWay.get(document))
    .then(work)
    .catch((error: Error) => warnOfFailure(document, error))
    .then(() => void (underWay.get(document) === done && underWay.delete(document)));
  underWay.set(document, done);
  return done;
}

/**
 * No extension can stop a save, or change the encoding of a text that has unsaved changes. So the file is written
 * from here and then reopened. `bytes` are the text in its old encoding. Says whether it is done.
 */
async function rewrite(
  document: vscode.TextDocument,
  text: string,
  bytes: Uint8Array,
  isLatest: () => boolean,
): Promise<boolean> {
  const { uri } = document;
  const saved = await vscode.workspace.fs.readFile(uri);
  const ours = markedUtf8(withUtf8LinesDecoded(text, bytes));
  converted.add(document);
  await vscode.workspace.fs.writeFile(uri, ours);
  if (isLatest())
    await vscode.workspace.openTextDocument(uri, { encoding: MARKED_UTF_8 }).then(undefined, () => undefined);
  const isReopened = isUnicode(document) && !document.isDirty;
  if (isReopened || document.isClosed) rewritten.delete(document);
  else rewritten.set(document, { saved, ours });
  return isUnicode(document) || document.isClosed;
}

/**
 * VS Code would take our writing for another program's, and refuse to save over it. It accepts a file that is as it
 * left it, or one that holds just what it is about to write.
 */
async function avoidConflict(document: vscode.TextDocument): Promise<void> {
  const last = rewritten.get(document);
  if (!last) return;
  const now = await vscode.workspace.fs.readFile(document.uri);
  if (now.length !== last.ours.length || now.some((byte, at) => byte !== last.ours[at])) return;
  const ours = isUnicode(document) ? markedUtf8(document.getText()) : last.saved;
  rewritten.set(document, { ...last, ours });
  await vscode.workspace.fs.writeFile(document.uri, ours);
}

function afterSave(document: vscode.TextDocument): void {
  if (isUnicode(document)) rewritten.delete(document);
  if (!isGame(document) || isUnicode(document)) return;
  const text = document.getText();
  const { encoding } = document;
  const count = 1 + (saveCounts.get(document) ?? 0);
  saveCounts.set(document, count);
  void inTurn(document, async () => {
    const bytes = await vscode.workspace.encode(text, { encoding });
    if (!rewritten.has(document) && (await vscode.workspace.decode(bytes, { encoding })) === text) return;
    if (await rewrite(document, text, bytes, () => saveCounts.get(document) === count))
      inform(t('{0} is now saved as UTF-8, to keep all its letters.', nameOf(document)));
  });
}

export function keepLettersOnSave(): vscode.Disposable[] {
  return [
    vscode.workspace.onWillSaveTextDocument((event) =>
      event.waitUntil(inTurn(event.document, () => avoidConflict(event.document))),
    ),
    vscode.workspace.onDidSaveTextDocument(afterSave),
  ];
}

/** Resolves once no file waits to be saved again. */
export async function savesDone(): Promise<void> {
  await Promise.all(underWay.values());
}

/** For a file of which some lines are UTF-8 and others are not. The editor can show only one kind rightly. */
export function offerUtf8(document: vscode.TextDocument): void {
  if (!tabOf(document.uri)) return;
  const message = t('{0} mixes two encodings, so some of its letters show wrongly.', nameOf(document));
  const convert = async (choice: string | undefined): Promise<void> => {
    if (!choice || (document.isDirty && !(await document.save()))) return;
    await inTurn(document, async () => {
      if (document.isClosed || isUnicode(document)) return;
      const text = document.getText();
      const { encoding } = document;
      await rewrite(document, text, await vscode.workspace.encode(text, { encoding }), () => true);
    });
  };
  vscode.window
    .showWarningMessage(withoutLinks(message), t('Save as UTF-8'))
    .then(convert)
    .then(undefined, (error: Error) => warnOfFailure(document, error));
}
