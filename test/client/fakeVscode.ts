// As much of VS Code as the client's logic needs: `vi.mock('vscode', () => import('./fakeVscode'))`.
// `user` does what only a person or another program can.
import { Emitter } from 'vscode-jsonrpc/node';
import { URI } from 'vscode-uri';
import { TextDocument } from 'vscode-languageserver-textdocument';

export { CancellationTokenSource, Emitter as EventEmitter } from 'vscode-jsonrpc/node';
export const Uri = {
  parse: URI.parse,
  from: URI.from,
  joinPath: (uri, path) => uri.with({ path: `${uri.path}/${path}` }),
};
export const Disposable = { from: (...all) => ({ dispose: () => all.forEach((each) => each.dispose()) }) };
export const l10n = { t: (message, ...values) => message.replace(/\{(\d)\}/g, (_, at) => values[at]) };
export const TextEditorSelectionChangeKind = { Keyboard: 1, Mouse: 2, Command: 3 };
export const TextDocumentChangeReason = { Undo: 1, Redo: 2 };
export const TextEditorRevealType = {};
export const ColorThemeKind = { Dark: 2, HighContrast: 3, HighContrastLight: 4 };
export const DecorationRangeBehavior = {};
export function ThemeColor() {}
export function TabInputText() {}
export function TabInputTextDiff() {}

export class Position {
  constructor(
    readonly line,
    readonly character,
  ) {}
  isEqual = (other) => this.line === other.line && this.character === other.character;
}

export class Range {
  constructor(
    readonly start,
    readonly end,
  ) {}
  union = (later) => new Range(this.start, later.end);
}

export class Selection extends Range {
  active = this.end;
  isEqual = (other) => this.start.isEqual(other.start) && this.end.isEqual(other.end);
}

export function TextEdit(range, newText) {
  Object.assign(this, { range, newText });
}

export class WorkspaceEdit {
  edits = [];
  get size() {
    return this.edits.length;
  }
  set = (uri, edits) => Object.assign(this, { uri, edits });
  replace = (uri, range, newText) => this.set(uri, [...this.edits, { range, newText }]);
  insert = (uri, position, newText) => this.replace(uri, new Range(position, position), newText);
}

let emitters = {};
const emitter = (name) => (emitters[name] ??= new Emitter());
const events = (...names) => Object.fromEntries(names.map((name) => [name, (on) => emitter(name).event(on)]));
const nodeEncoding = (name) => (name.startsWith('utf8') ? 'utf8' : 'latin1');
const decode = (bytes, encoding) =>
  Buffer.from(bytes)
    .toString(nodeEncoding(encoding))
    .replace(/^\ufeff/, '');
const encode = (text, encoding) =>
  Buffer.from(encoding.startsWith('utf8') ? text : text.replace(/[^\0-\xff]/g, '?'), nodeEncoding(encoding));
const documentAt = (uri) => workspace.textDocuments.find((each) => String(each.uri) === String(uri));

class Document {
  version = 0;
  isDirty = false;
  /** The texts that undo goes back to. */
  undoStops = [];

  constructor(
    readonly uri,
    readonly languageId,
    public encoding,
  ) {
    this.load();
  }

  get lineCount() {
    return this.model.lineCount;
  }
  getText = (range?) => this.model.getText(range);
  lineAt = (line) => ({ text: this.getText().split('\n')[line] });
  offsetAt = (position) => this.model.offsetAt(position);
  positionAt = (offset) => new Position(...Object.values(this.model.positionAt(offset)));
  validatePosition = (position) => position;

  load() {
    this.model = TextDocument.create(
      '',
      '',
      ++this.version,
      decode(user.disk.get(String(this.uri)), this.encoding),
    );
  }

  change(text, reason?) {
    this.model = TextDocument.create('', '', ++this.version, text);
    this.isDirty = true;
    emitter('onDidChangeTextDocument').fire({ document: this, reason, contentChanges: [{ text: '' }] });
  }

  edit(edits, startsUndoStep = true) {
    if (startsUndoStep) this.undoStops.push(this.getText());
    this.change(TextDocument.applyEdits(this.model, edits));
    return true;
  }
}

export const commands = { executeCommand: async (...call) => void user.commands.push(call) };

export const window = {
  activeTextEditor: undefined,
  visibleTextEditors: [],
  tabGroups: { all: [], ...events('onDidChangeTabs') },
  ...events('onDidChangeActiveTextEditor', 'onDidChangeVisibleTextEditors', 'onDidChangeTextEditorSelection'),
  ...events('onDidChangeTextEditorVisibleRanges', 'onDidChangeActiveColorTheme'),
  showTextDocument: async (document) => user.show(document),
  showWarningMessage: async (message) => user.messages.push(message) && user.answer,
  showInformationMessage: async (message) => void user.messages.push(message),
  createTextEditorDecorationType: () => ({ dispose() {} }),
};

export const workspace = {
  textDocuments: [],
  isTrusted: true,
  ...events('onDidOpenTextDocument', 'onDidCloseTextDocument', 'onDidChangeTextDocument'),
  ...events('onWillSaveTextDocument', 'onDidSaveTextDocument'),
  getConfiguration: () => ({ get: (name, fallback) => user.settings[name] ?? fallback }),
  applyEdit: async ({ uri, edits }) => documentAt(uri).edit(edits),
  decode: async (bytes, { encoding = 'utf8' }) => decode(bytes, encoding),
  encode: async (text, { encoding }) => encode(text, encoding),
  /** As in VS Code, a text with unsaved changes keeps its encoding. */
  async openTextDocument(uri, { encoding }) {
    if (!documentAt(uri).isDirty) Object.assign(documentAt(uri), { encoding }).load();
  },
  fs: {
    isWritableFileSystem: () => true,
    readFile: async (uri) => user.disk.get(String(uri)),
    writeFile: async (uri, bytes) => void user.disk.set(String(uri), Buffer.from(bytes)),
  },
};

export const user = {
  reset() {
    emitters = {};
    Object.assign(this, { disk: new Map(), settings: {}, messages: [], commands: [], answer: undefined });
    Object.assign(window, { activeTextEditor: undefined, visibleTextEditors: [] });
    window.activeColorTheme = { kind: ColorThemeKind.Dark };
    Object.assign(workspace, { textDocuments: [], isTrusted: true });
  },

  open(name, content, encoding = 'utf8') {
    const uri = URI.file(`/${name}`);
    this.disk.set(String(uri), Buffer.from(content));
    const document = new Document(uri, name.split('.').at(-1), encoding);
    workspace.textDocuments.push(document);
    emitter('onDidOpenTextDocument').fire(document);
    this.show(document);
    return document;
  },

  /** In place of the text that was in view. */
  show(document, offset = 0) {
    const at = document.positionAt(offset);
    async function edit(build, { undoStopBefore }) {
      const edits = [];
      build({ replace: (range, newText) => edits.push({ range, newText }) });
      return document.edit(edits, undoStopBefore);
    }
    const editor = {
      document,
      selection: new Selection(at, at),
      edit,
      visibleRanges: [new Range(at, at)],
      revealRange() {},
      setDecorations() {},
    };
    Object.assign(window, { activeTextEditor: editor, visibleTextEditors: [editor] });
    emitter('onDidChangeVisibleTextEditors').fire();
    emitter('onDidChangeActiveTextEditor').fire();
  },

  scrollTo(offset) {
    const textEditor = window.activeTextEditor;
    const at = textEditor.document.positionAt(offset);
    textEditor.visibleRanges = [new Range(at, at)];
    emitter('onDidChangeTextEditorVisibleRanges').fire({ textEditor });
  },

  click(offset, kind = TextEditorSelectionChangeKind.Mouse) {
    const textEditor = window.activeTextEditor;
    const at = textEditor.document.positionAt(offset);
    textEditor.selection = new Selection(at, at);
    emitter('onDidChangeTextEditorSelection').fire({ textEditor, selections: [textEditor.selection], kind });
  },

  setTheme(kind) {
    window.activeColorTheme = { kind };
    emitter('onDidChangeActiveColorTheme').fire();
  },

  /** As VS Code does, it replaces whole lines, and a cursor in them goes to their end. */
  changeOnDisk(document, text) {
    const [old, now] = [document.getText(), text].map((each) => each.split(/(?<=\n)/));
    let rangeOffset = 0;
    for (; old.length > 0 && old[0] === now[0]; now.shift()) rangeOffset += old.shift().length;
    for (; old.length > 0 && old.at(-1) === now.at(-1); now.pop()) old.pop();
    const range = { start: document.positionAt(rangeOffset) };
    const change = { range, rangeOffset, rangeLength: old.join('').length, text: now.join('') };
    const isInView = window.activeTextEditor?.document === document;
    this.disk.set(String(document.uri), Buffer.from(text));
    document.load();
    emitter('onDidChangeTextDocument').fire({ document, contentChanges: [change] });
    if (isInView) this.click(rangeOffset + change.text.length, TextEditorSelectionChangeKind.Command);
  },

  undo: (document) => document.change(document.undoStops.pop(), TextDocumentChangeReason.Undo),

  save(document) {
    this.disk.set(String(document.uri), encode(document.getText(), document.encoding));
    document.isDirty = false;
    emitter('onDidSaveTextDocument').fire(document);
  },

  close(document) {
    Object.assign(window, { activeTextEditor: undefined, visibleTextEditors: [] });
    emitter('onDidCloseTextDocument').fire(document);
  },
};
