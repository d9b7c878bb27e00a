// @vitest-environment happy-dom
import { h } from 'preact';
import { expect, test } from 'vitest';
import { click, clickSquares, control, fill, find, flush, press, textOf, textsOf } from './dom';
import * as PANES from '../../../client/webview/chess/panes/all';
import { ChessView } from '../../../client/webview/chess/view';
import { useServer } from '../../../client/webview/useServer';
import { openBoard } from './board';

const selectedTab = () => textOf('[role=tab][aria-selected=true]');
const outcomes = { white: 2, draws: 1, black: 1 };
const explored = (san, uci) => ({
  games: 4,
  copies: 1,
  total: outcomes,
  moves: [{ san, uci, games: 4, ...outcomes }],
  notable: [],
  coverage: { games: 4, remarks: [] },
});

test('the tabs go round by the arrows, and an unknown one means the first', () => {
  openBoard('1. e4| *', { state: { tab: 'gone' } });
  const last = textsOf('[role=tab]').at(-1);
  expect([textsOf('[role=tab]').length, selectedTab()]).toEqual([Object.keys(PANES).length, 'Moves']);
  control('Moves').focus();
  press('ArrowLeft');
  expect([selectedTab(), document.activeElement.textContent]).toEqual([last, last]);
});

test('a new pane gets its tab and its answers from the server with no other change', () => {
  function Content({ player, frame }) {
    const { answer } = useServer(
      player,
      { method: 'scoresheet/export', params: { format: 'fen' } },
      frame.scene.fen,
    );
    return h('output', {}, answer?.text);
  }
  const fenPane = () => ({ name: 'fen', label: 'FEN', order: 15, Content });
  const views = { chess: (player) => new ChessView(player, [PANES.reviewPane, PANES.movesPane, fenPane]) };
  const { subscriptions, player } = openBoard('1. e4| *', { views });
  click('FEN');
  subscriptions[0].next({ text: 'a position' });
  expect([textsOf('[role=tab]')[1], player.state.tab, textOf('output')]).toEqual([
    'FEN',
    'fen',
    'a position',
  ]);
});

test('the explorer asks only while it is in view, and anew for each search', () => {
  const { subscriptions } = openBoard('1. e4| *');
  press('e');
  fill(control('Search the games'), 'tal');
  click('Moves');
  expect(subscriptions.map(({ params, signal }) => [params.search, signal.aborted])).toEqual([
    ['', true],
    ['tal', true],
  ]);
});

test("an explorer's row plays its move, but not once the board has moved on", async () => {
  const board = openBoard('1. e4| *', { state: { tab: 'explorer' } });
  board.subscriptions[0].next(explored('c5', 'c7c5'));
  expect(textOf('.explorer-summary')).toBe('4 games · White scores 63% · 1 copy left out');
  for (let count = 0; count < 2; count++) {
    click('c5');
    await flush();
  }
  expect([board.text, textOf('.passing .notice')]).toEqual(['1. e4 c5 *', '']);
  expect(find('.explored').getAttribute('aria-busy')).toBe('true');
});

test('the engine goes on behind another tab, and its arrow goes with its position', async () => {
  const { subscriptions } = openBoard('1. e4| e5 *');
  press('l');
  click('Moves');
  subscriptions[0].next({
    depth: 9,
    lines: [{ score: '+0.30', chances: 53, moves: [{ uci: 'c7c5', text: '1... c5' }] }],
  });
  expect([find('[data-arrows]').dataset.arrows, find('.evaluation-bar').title]).toEqual(['c7c5', '+0.30']);
  press('ArrowRight');
  await flush();
  expect([find('[data-arrows]').dataset.arrows, subscriptions.map(({ signal }) => signal.aborted)]).toEqual([
    '',
    [true, false],
  ]);
  press('l');
  expect(subscriptions[1].signal.aborted).toBe(true);
});

test("an engine's line becomes a variation, and a failure offers the settings", async () => {
  const board = openBoard('1. e4| e5 *');
  press('l');
  board.subscriptions[0].next({
    depth: 9,
    lines: [{ score: '0.00', moves: [{ uci: 'c7c5' }, { uci: 'g1f3' }] }],
  });
  click(find('.engine-line'));
  await flush();
  expect(board.text).toBe('1. e4 e5 (1... c5 2. Nf3) *');
  board.subscriptions.at(-1).next({ refusal: 'No engine' });
  const searches = board.subscriptions.length;
  click('Engine settings');
  expect([textOf('.engine .notice'), board.host.runCommand.mock.calls]).toEqual([
    'No engine',
    [[{ name: 'openEngineSettings' }]],
  ]);
  click('Try again');
  expect(board.subscriptions.length).toBe(searches + 1);
});

test('X, Go deeper and the number of lines each start a search, and the first two hold for one position', async () => {
  const { subscriptions } = openBoard('1. e4| e5 *');
  const asked = () => ['lineCount', 'isDeep', 'isThreat'].map((name) => subscriptions.at(-1)[name]);
  press('x');
  expect(asked()).toEqual([3, false, true]);
  click('Go deeper');
  fill(find('.engine select'), '5');
  expect([asked(), textsOf('.engine-line').length]).toEqual([[5, true, true], 5]);
  click('Next move');
  await flush();
  click('Previous move');
  await flush();
  expect([asked(), subscriptions.filter(({ signal }) => !signal.aborted).length]).toEqual([
    [5, false, false],
    1,
  ]);
});

test('the board shows the position of the move under the mouse, and a threat is never written', async () => {
  const board = openBoard('1. e4| e5 *');
  const shown = () => find('[data-fen]').dataset.fen;
  const own = shown();
  press('x');
  board.subscriptions
    .at(-1)
    .next({ depth: 9, lines: [{ moves: [{ uci: 'd2d4', fen: '8/8/8/8/3P4/8/8/8 b' }] }] });
  find('.engine-move').dispatchEvent(new Event('mousemove'));
  expect(shown()).toBe('8/8/8/8/3P4/8/8/8 b');
  click(find('.engine-line'));
  find('.threats').dispatchEvent(new Event('mouseleave'));
  await flush();
  expect([shown(), board.text, textOf('.passing .notice')]).toEqual([own, '1. e4 e5 *', '']);
});

test('the lines hold still under the mouse, so a click writes the one that was read', async () => {
  const board = openBoard('1. e4| e5 *');
  const offer = (uci) => board.subscriptions[0].next({ depth: 9, lines: [{ moves: [{ uci, text: uci }] }] });
  press('l');
  offer('c7c5');
  find('.engine-line').dispatchEvent(new Event('mousemove', { bubbles: true }));
  offer('e7e6');
  click(find('.engine-line'));
  await flush();
  expect(board.text).toBe('1. e4 e5 (1... c5) *');
});

test('the engine stops thinking though the user turns to another file meanwhile', async () => {
  const board = openBoard('1. e4| *', { state: { tab: 'play' } });
  let answer;
  board.host.playTurn.mockReturnValue(new Promise((resolve) => (answer = resolve)));
  click('Play White');
  expect(textOf('.turn')).toContain('thinking');
  board.setText('1. d4| *', 'file:///other');
  answer(null);
  await flush();
  board.setText('1. e4 e5| *');
  expect(textOf('.turn')).toBe('Your move');
});

test('against the engine each own move is answered, in that game alone and until it is stopped', async () => {
  const board = openBoard('[Event "A"]\n\n1. e4| *\n\n[Event "B"]\n\n1. d4 d5 *', {
    state: { tab: 'play', isEngineOn: true },
  });
  const play = async (...squares) => (clickSquares(...squares), flush());
  board.replies.push('e7e5', 'b8c6');
  click('Play White');
  await flush();
  await play('g1', 'f3');
  expect([board.text, board.player.state.isEngineOn]).toEqual([
    expect.stringContaining('1. e4 e5 2. Nf3 Nc6 *'),
    false,
  ]);
  click('Previous move');
  await flush();
  expect(control('Let it move')).toBeDefined();
  board.setText(board.text.replace('d5', 'd5|'));
  await play('c2', 'c4');
  board.setText(board.text.replace('Nc6', 'Nc6|'));
  click('Stop playing');
  await play('d2', 'd4');
  expect([board.text.match(/Nc6.*|d5.*/g), board.host.playTurn.mock.calls.length]).toEqual([
    ['Nc6 3. d4 *', 'd5 2. c4 *'],
    2,
  ]);
});

test("the review's graph has the verdict on the move, and leads to the others", async () => {
  const board = openBoard('1. e4 f5| *', { state: { tab: 'review' } });
  expect(control('Start a review')).toBeDefined();
  const points = [
    { index: 1, chancesBefore: 50, chances: 53 },
    {
      index: 2,
      chancesBefore: 53,
      chances: 70,
      fault: 'mistake',
      text: 'Mistake',
      shapes: [{ from: 'e4', to: 'f5' }],
    },
  ];
  board.sendFrame({ lastIndex: 2, points, accuracy: { white: 99 } });
  expect([textOf('.accuracy'), textOf('.verdict.mistake')]).toEqual([
    'Accuracy: White 99%, Black –',
    'Mistake',
  ]);
  expect(find('[data-arrows]').dataset.arrows).toBe('e4f5');
  find('.ply').dispatchEvent(new Event('pointerdown', { bubbles: true }));
  await flush();
  expect(textOf('.caption strong')).toBe('1. e4');
});
