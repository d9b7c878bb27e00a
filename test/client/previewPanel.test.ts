// The board's host, as a page sees it through the link.
import { beforeEach, expect, test, vi } from 'vitest';
import { BoardMemory } from '../../client/src/boardMemory';
import { Controls } from '../../client/src/controls';
import { GameCursor } from '../../client/src/cursor';
import { openNewText } from '../../client/src/newText';
import { PreviewPanel } from '../../client/src/preview/panel';
import { AnswerHider } from '../../client/src/training/answerHider';
import { channel, fakePanel, flush, subscriber } from './channel';
import { fakeServer } from './fakeServer';
import { EventEmitter, Uri, user, workspace } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));

let services, server, panel, preview, page, document, gamesChanged, stored;
const storage = { get: (key) => stored.get(key), update: (key, value) => stored.set(key, value) };
const shown = () => page.last('showFrame');
const play = (move) => page.host.act({ action: { kind: 'move', move }, from: shown().from });

beforeEach(async () => {
  user.reset();
  stored = new Map([['board', { version: 1, state: { notableOrder: 'latest' } }]]);
  server = fakeServer();
  gamesChanged = new EventEmitter();
  const cursor = new GameCursor();
  services = {
    context: { extensionUri: Uri.parse('file:///extension') },
    connection: server,
    cursor,
    controls: new Controls(server, cursor),
    memory: new BoardMemory(storage),
    changes: { onDidChange: gamesChanged.event },
    answerHider: new AnswerHider(),
  };
  document = user.open('a.pgn', '1. e4 e5 *');
  user.click(5);
  const { webview, loadPage } = channel();
  panel = fakePanel(webview);
  preview = new PreviewPanel(panel, services);
  page = loadPage();
  await flush();
});

test('a new page gets the stored state, and then the frame at the cursor', () => {
  expect(page.calls.map(([method]) => method)).toEqual(['changeState', 'showFrame']);
  expect([page.last('changeState'), shown().frame.index, panel.title]).toEqual([
    { notableOrder: 'latest' },
    1,
    'Board: a.pgn',
  ]);
});

test("the page's own changes are stored and not sent back, and others' are sent", async () => {
  await page.host.remember({ search: 'tal' });
  services.memory.remember({ tab: 'review' });
  await flush();
  expect(page.calls.slice(2)).toEqual([['changeState', { tab: 'review' }]]);
  expect(new BoardMemory(storage).state).toEqual({ notableOrder: 'latest', search: 'tal', tab: 'review' });
});

test('the page is told to wait while a game is being opened, and gets no frame of the old one', async () => {
  let finish;
  const opening = services.cursor.leaveBy(() => new Promise((resolve) => (finish = resolve)));
  await flush();
  expect(page.calls.slice(2).map(([method]) => method)).toEqual(['showWaiting']);
  user.open('b.pgn', '1. d4 *');
  finish();
  await opening;
  await flush();
  expect([page.calls.at(-1)[0], shown().from.uri]).toEqual(['showFrame', 'file:///b.pgn']);
});

test('a new text comes on the board only once it is filled', async () => {
  let opened;
  vi.spyOn(workspace, 'openTextDocument').mockImplementationOnce(async () => {
    opened = user.open('new.pgn', '');
    await flush();
    return opened;
  });
  vi.spyOn(workspace, 'applyEdit').mockImplementationOnce(async ({ edits }) => opened.edit(edits));
  await openNewText(services.cursor, { name: 'new', language: 'pgn', content: '1. d4 *' }, {});
  await flush();
  const frames = page.calls.slice(2).filter(([method]) => method === 'showFrame');
  expect(frames.map(([, { from }]) => [from.uri, from.version])).toEqual([['file:///new.pgn', 2]]);
});

test('a state that was stored in another format is not read', () => {
  stored.set('board', { version: 2, state: { flipped: 'sideways' } });
  expect(new BoardMemory(storage).state).toEqual({});
});

test('a step is answered only after its frame, and costs one request for that', async () => {
  await page.host.navigate({ navigation: { to: 'next' } });
  expect([shown().frame.index, server.asked('frame').length]).toEqual([2, 2]);
});

test('an edit is answered after its frame, and a refused one with the reason', async () => {
  expect(await play('e7e4')).toMatch(/pawn/);
  expect([await play('c7c5'), shown().frame.caption]).toEqual([null, expect.stringContaining('c5')]);
});

test('a burst of cursor moves costs two requests, and only the last frame is sent', async () => {
  for (const offset of [0, 5, 0, 5, 8]) user.click(offset);
  await flush();
  expect([server.asked('frame').length, page.calls.length, shown().frame.index]).toEqual([3, 3, 2]);
});

test("a frame of an older text is dropped, and the server's status brings the right one", async () => {
  user.click(8);
  document.change('1. d4 d5 *');
  await flush();
  expect(shown().frame.caption).toContain('e4');
  server.notify('scoresheet/status', { uri: String(document.uri) });
  await flush();
  expect(shown().frame.caption).toContain('d5');
});

test('a failure of the server is shown, and input is still answered', async () => {
  server.answers['scoresheet/frame'] = () => Promise.reject(new Error('It crashed'));
  await page.host.navigate({ navigation: { to: 'next' } });
  expect(page.last('showError').message).toBe('It crashed');
});

test('the board is hidden during training', async () => {
  services.answerHider.set(true);
  await flush();
  expect(page.last('showEmpty').message).toBe('Hidden while you train');
});

test('a save comes after the move that was made just before it', async () => {
  void play('c7c5');
  await preview.runForPage(() => services.controls.navigate({ to: 'last' }));
  expect(document.getText()).toContain('c5');
});

test('a watch asks at the frame on show, again when games change, and no more once the page is hidden', async () => {
  server.answers['scoresheet/explore'] = ({ position, search }) => `${search} at ${position.character}`;
  const answers = subscriber();
  void page.host.watch({ method: 'scoresheet/explore', params: { search: 'tal' } }, answers);
  for (const step of [() => gamesChanged.fire(), () => panel.hide(), () => gamesChanged.fire(), flush]) {
    await flush();
    step();
  }
  expect([answers.values, server.asked('explore').length]).toEqual([['tal at 5', 'tal at 5'], 2]);
});

test('the engine reports only on the search under way, and stops when the panel closes', async () => {
  server.answers['scoresheet/analyse'] = () => new Promise(() => {});
  const results = subscriber();
  void page.host.analyse({}, results);
  await flush();
  const { id } = server.asked('analyse')[0].params;
  for (const each of [id - 1, id]) server.notify('scoresheet/analysis', { id: each });
  await flush();
  panel.dispose();
  expect([results.values, server.asked('analyse')[0].token.isCancellationRequested]).toEqual([
    [{ id }],
    true,
  ]);
});

test('a page cannot start the engine in an untrusted workspace, nor name a program itself', async () => {
  workspace.isTrusted = false;
  const results = subscriber();
  await page.host.analyse({}, results);
  await expect(page.host.ask({ method: 'scoresheet/analyse', params: { engine: 'x' } })).rejects.toThrow(
    'may not',
  );
  expect([results.values, server.asked('analyse')]).toEqual([
    [{ refusal: expect.stringContaining('untrusted') }],
    [],
  ]);
});
