// VS Code activates the extension for any Markdown file.
import { beforeEach, expect, test, vi } from 'vitest';

const world = vi.hoisted(() => ({ documents: [], commands: new Map(), onOpen: new Set(), starts: 0 }));

vi.mock('vscode', () => {
  const nothing = () => ({ dispose() {} });
  return {
    l10n: { t: (message) => message },
    Disposable: { from: (...all) => ({ dispose: () => all.forEach((each) => each.dispose()) }) },
    EventEmitter: vi.fn(),
    MarkdownString: vi.fn(),
    FileChangeType: {},
    commands: {
      registerCommand: (name, run) =>
        world.commands.set(name, run) && { dispose: () => world.commands.delete(name) },
      executeCommand: (name, ...args) => world.commands.get(name)(...args),
    },
    window: {
      registerWebviewPanelSerializer: nothing,
      registerCustomEditorProvider: nothing,
      tabGroups: { all: [], onDidChangeTabs: nothing },
    },
    workspace: {
      textDocuments: world.documents,
      onDidOpenTextDocument: (listener) => world.onOpen.add(listener) && nothing(),
      onDidChangeTextDocument: nothing,
      onDidCloseTextDocument: nothing,
      registerFileSystemProvider: nothing,
    },
  };
});
vi.mock('../../client/src/features', () => ({
  startFeatures() {
    world.starts++;
    world.commands.set('scoresheet.newGame', (language) => `a game of ${language}`);
  },
}));

const markdown = (text) => ({ languageId: 'markdown', getText: () => text });

beforeEach(async () => {
  vi.resetModules();
  world.onOpen.clear();
  world.starts = 0;
  world.documents.splice(0, Infinity, markdown('```js\nchess()\n```'));
  const { activateWith } = await import('../../client/src/extension');
  const packageJSON = { contributes: { commands: [{ command: 'scoresheet.newGame' }] } };
  await activateWith({ subscriptions: [], extension: { packageJSON } }, async () => undefined);
});

test('nothing starts for Markdown until it has a chess fence', async () => {
  const open = (document) => Promise.all([...world.onOpen].map((listener) => listener(document)));
  await open(markdown('# Shopping'));
  expect(world.starts).toBe(0);
  await open(markdown('```pgn\n1. e4\n```'));
  expect(world.starts).toBe(1);
});

test('a command starts the extension, and then runs', async () => {
  expect(await world.commands.get('scoresheet.newGame')('snake')).toBe('a game of snake');
});
