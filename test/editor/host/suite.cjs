// Runs inside the extension host, under desktop VS Code and code-server alike.
const assert = require('node:assert/strict');
const vscode = require('vscode');

const { executeCommand } = vscode.commands;
const at = (line, character) => new vscode.Position(line, character);
const codes = ({ uri }) =>
  vscode.languages
    .getDiagnostics(uri)
    .map(({ code }) => code)
    .join();
const previews = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview);

async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 600, `never true: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

async function show(language, content) {
  const editor = await vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language, content }),
    vscode.ViewColumn.One,
  );
  await until(
    async () =>
      (await executeCommand('vscode.executeHoverProvider', editor.document.uri, at(0, 4))).length > 0,
  );
  return editor;
}

const CHECKS = {
  async 'nothing loads until a game opens'() {
    await vscode.workspace.openTextDocument({ language: 'markdown', content: '# Notes' });
    assert.equal(vscode.extensions.getExtension('scoresheet.scoresheet').isActive, false);
  },

  async 'an untitled file gets diagnostics, which follow edits and settings'() {
    const editor = await show('chess', 'e2-e4\nE7-E5\n');
    const settings = vscode.workspace.getConfiguration('scoresheet.chess');
    await until(() => codes(editor.document) === 'capital-letter');
    await settings.update('lenient', true, true);
    await until(() => codes(editor.document) === '');
    await settings.update('lenient', undefined, true);
    await editor.edit((edit) => edit.replace(new vscode.Range(at(1, 0), at(1, 5)), 'e2-e3'));
    await until(() => codes(editor.document) === 'invalid-move');
  },

  async 'a file that is on no disk works'() {
    vscode.workspace.registerTextDocumentContentProvider('virtual', {
      provideTextDocumentContent: () => '1. e5 *',
    });
    const { document } = await vscode.window.showTextDocument(vscode.Uri.parse('virtual:/game.pgn'));
    await until(() => codes(document) === 'invalid-move');
  },

  async 'hints, comment toggling and formatting'() {
    const { document } = await show('chess', 'a1-a3\nA3A4\n');
    const [hint] = await executeCommand(
      'vscode.executeInlayHintProvider',
      document.uri,
      new vscode.Range(at(0, 0), at(0, 5)),
    );
    assert.equal(hint.label, '1. white rook moves from a1 to a3');
    await executeCommand('editor.action.formatDocument');
    await executeCommand('editor.action.commentLine');
    await until(() => document.getText() === '// a1-a3\na3-a4\n');
  },

  async 'a game converts both ways, and its position is copied'() {
    await show('pgn', '1. e4 e5 *\n');
    const active = () => vscode.window.activeTextEditor.document;
    await executeCommand('scoresheet.convertToChess');
    assert.deepEqual([active().languageId, active().getText()], ['chess', '// rules: full\ne2-e4\ne7-e5\n']);
    await executeCommand('scoresheet.copyFen');
    assert.equal(
      await vscode.env.clipboard.readText(),
      'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    );
    await executeCommand('scoresheet.convertToPgn');
    assert.match(active().getText(), /\n1\. e4 e5 \*\n$/);
  },

  async 'New Game opens one preview beside a file under the full rules'() {
    await executeCommand('scoresheet.newGame', 'chess');
    await executeCommand('scoresheet.openPreview');
    await until(() => previews().length === 1);
    assert.equal(vscode.window.activeTextEditor.document.getText(), '// rules: full\n');
  },
};

exports.run = async () => {
  for (const [name, check] of Object.entries(CHECKS)) {
    await check().catch((error) => assert.fail(`${name}: ${error.stack}`));
    console.log(`passed: ${name}`);
  }
};
