// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest';
import { click, control, fill, find, flush, press, textOf, textsOf, type } from './dom';
import { movesPane } from '../../../client/webview/chess/panes/all';
import { ChessView } from '../../../client/webview/chess/view';
import { openBoard } from './board';

const box = () => control('Write a comment');
const marked = () => textOf('.move-list [aria-current=true]');
const paragraphs = () => textsOf('.move-list p:not(.heading)');
const move = (text) =>
  [...document.querySelectorAll('.move')].find((each) => each.textContent.endsWith(text));
const pressShifted = (key) =>
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey: true, bubbles: true }));

async function open(...given) {
  const board = openBoard(...given);
  await flush();
  return board;
}

describe('the list', () => {
  test('a click goes to a move, and an arrow key moves the mark with no new request', async () => {
    const { host } = await open('1. e4| e5 (1... c5 2. c3) 2. Nf3 *');
    click(move('c5'));
    await flush();
    press('ArrowRight');
    await flush();
    expect([textOf('.caption strong'), marked(), host.ask.mock.calls.length]).toEqual(['2. c3', '2. c3', 1]);
  });

  test('a jump out of what is drawn shows at once, with no request', async () => {
    const notes = ['Nf3', 'Nf6', 'Ng1', 'Ng8'].map((san) => `${san} {${'word '.repeat(400)}}`).join(' ');
    const board = await open(`1. e4| e5 ${notes} ${notes} d4 *`);
    expect(move('d4')).toBe(undefined);
    board.setText(`1. e4 e5 ${notes} ${notes} d4| *`);
    expect([marked(), move('e4')]).toEqual(['6. d4', undefined]);
  });

  test('typing in the text keeps the paragraphs that did not change', async () => {
    const board = await open('1. e4| {First} e5 {Second} 2. Nf3 *');
    const before = move('Nf3');
    board.setText('1. e4 (1. d4|) {First} e5 {Second} 2. Nf3 *');
    await flush();
    expect([marked(), move('Nf3') === before]).toEqual(['1. d4', true]);
  });

  test('a half-typed move does not cut the game short, but an error that stays does', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const board = await open('1. e4 e5 2. Nf3| Nc6 *');
    const after = async (text) => (board.setText(text), await flush(), paragraphs().join());
    expect(await after('1. e4 e5 2. Nc| Nc6 *')).toBe('1. e4 e5 2. Nf3 Nc6');
    expect(await after('1. e4 e5 2. Nc3| Nc6 *')).toBe('1. e4 e5 2. Nc3 Nc6');
    vi.runAllTimers();
    expect(await after('1. e4 e5 2. Nc4| Nc6 *')).toBe('1. e4 e5 2. Nc3 Nc6');
    vi.runAllTimers();
    expect(paragraphs().join()).toMatch(/^1\. e4 e5 Invalid move Nc4[^.]*$/);
    click(find('.error'));
    await flush();
    expect(board.host.showText).toHaveBeenCalledOnce();
  });

  test('a fold is kept for its game, and opens when the cursor enters it', async () => {
    const board = await open('1. e4| e5 (1... c5 2. c3) (1... e6 2. d4) *');
    pressShifted('V');
    await flush();
    expect(paragraphs()).toEqual(['1. e4 e5', '1... c5…', '1... e6…']);
    press('ArrowDown', 'ArrowRight');
    await flush();
    expect([paragraphs(), marked()]).toEqual([['1. e4 e5', '1... c5 2. c3', '1... e6…'], '1... c5']);
    press('ArrowRight', 'v');
    await flush();
    expect([paragraphs()[1], marked()]).toEqual(['1... c5…', '…']);
    click(move('e6'));
    await flush();
    expect(paragraphs().slice(1)).toEqual(['1... c5…', '1... e6 2. d4']);
    board.setText('1. e4| e5 (1... c5 2. c3) *', 'file:///other');
    await flush();
    expect(paragraphs()[1]).toBe('1... c5 2. c3');
  });

  test('stored evaluations show with no engine', async () => {
    await open('1. e4 {[%eval 0.2]} f5| {[%eval 2.5]} *');
    expect([textsOf('small'), find('.evaluation-bar').title, textsOf('.moves .graph .ply').length]).toEqual([
      ['+0.2', '+2.5'],
      '+2.5',
      2,
    ]);
  });

  test('markup stays text, and a page that cannot edit has no box, menu or tabs', async () => {
    const views = { chess: (player) => new ChessView(player, [movesPane]) };
    const board = await open('[Event "<i>"]\n\n1. e4| {<img src=x>} *', { views, canEdit: false });
    click(find('.comment'));
    press('c', 'Enter', '1', 'Delete');
    await flush();
    expect([textOf('.start'), textOf('.comment'), board.text.endsWith('e4 {<img src=x>} *')]).toEqual([
      '<i>',
      '<img src=x>',
      true,
    ]);
    expect(find('img, i, textarea, .move-menu, .tabs:not([hidden])')).toBe(null);
  });
});

describe('a comment', () => {
  test('opens in its place, and braces cannot end it', async () => {
    const board = await open('1. e4| {Good} e5 *');
    press('c');
    type(' {so far} ');
    await flush();
    expect([board.text, box().value, paragraphs()]).toEqual([
      '1. e4 {Good (so far)} e5 *',
      'Good (so far) ',
      ['1. e4', '1... e5'],
    ]);
    press('Enter');
    await flush();
    expect([box(), paragraphs()[1], document.activeElement]).toEqual([
      undefined,
      'Good (so far)',
      find('main'),
    ]);
  });

  test('keeps the keyboard while its first words split the paragraph', async () => {
    await open('1. e4 e5| 2. Nf3 *');
    press('c');
    const field = box();
    type('Solid');
    await flush();
    expect(document.activeElement).toBe(field);
  });

  test('opens at a click, before the move or after it', async () => {
    const board = await open('1. e4| e5 ({Sharper is} 1... c5 {after}) *');
    click(find('.comment'));
    await flush();
    fill(control('Comment before'), 'Better is');
    await flush();
    expect(board.text).toBe('1. e4 e5 ({Better is} 1... c5 {after}) *');
  });

  test('typed ahead of the board joins the comment of the move that it comes to', async () => {
    const board = await open('1. e4| {A} e5 {B} *');
    press('ArrowRight', 'c');
    type(' two');
    await flush();
    expect([board.text, box().value]).toEqual([expect.stringMatching(/\{A\} .*e5 \{B two\}/), 'B two']);
  });

  test('that is finished before the board has come still joins the right one', async () => {
    const board = await open('1. e4| {A} e5 {B} *');
    press('ArrowRight', 'c');
    type(' two');
    press('Enter');
    await flush();
    expect(board.text).toMatch(/\{A\} .*e5 \{B two\}/);
  });

  test('too long to edit is not written over by keys that were typed ahead', async () => {
    const text = `1. e4| e5 {${'word '.repeat(3000)}} *`;
    const board = await open(text);
    press('ArrowRight', 'c');
    type('oops');
    await flush();
    expect([board.text, textOf('.passing .notice')]).toEqual([
      text.replace('|', ''),
      expect.stringContaining('in the text'),
    ]);
  });

  test('follows a change from outside, and goes to no other move', async () => {
    const board = await open('1. e4| {base} *');
    press('c');
    type(' mine');
    await flush();
    board.setText('1. e4| {theirs base mine} *');
    expect(box().value).toBe('theirs base mine');
    type('!');
    await flush();
    board.setText('1. d4| *');
    expect([box().readOnly, textOf('.passing .notice')]).toEqual([
      true,
      expect.stringContaining('another move'),
    ]);
  });

  test('that is open but not yet typed in goes to no other move either', async () => {
    const board = await open('1. e4| {base} e5 *');
    press('c');
    board.setText('1. e4 {theirs} e5| *');
    expect(box().readOnly).toBe(true);
  });

  test('stays open after a double click that was quicker than the board', async () => {
    await open('1. e4| e5 {Solid} *');
    click(find('.comment'));
    find('main').focus();
    click(find('.move-list'), 2);
    await flush();
    expect([document.activeElement, box().value]).toEqual([box(), 'Solid']);
  });

  test("is safe from the browser's undo of another move's comment", async () => {
    const board = await open('1. e4| {mine} *');
    press('c');
    fill(box(), 'of another move', 'historyUndo');
    await flush();
    expect([board.text, box().value]).toEqual(['1. e4 {mine} *', 'mine']);
  });

  test('closes when the board turns to another file', async () => {
    const board = await open('1. e4| *');
    press('c');
    board.setText('1. e4| *', 'file:///other');
    expect(box()).toBe(undefined);
  });

  test('goes into a move file too', async () => {
    const board = await open('e2-e4|\ne7-e5\n', { language: 'chess' });
    press('c');
    type('best by test');
    await flush();
    expect(board.text).toBe('e2-e4\n// best by test\ne7-e5\n');
  });
});

describe("a move's menu", () => {
  const items = () =>
    textsOf('.move-menu > button').map((text) => text.replace(/(Shift\+)?([A-Z]|Del)$/, ''));

  test('offers what can be done to the move that was right-clicked', async () => {
    const board = await open('1. e4| e5 (1... c5) *');
    press('Enter');
    expect(items()).toEqual([
      'Comment',
      'Diagram here',
      'Delete from here',
      'Copy the line as PGN',
      'Fold all variations',
    ]);
    press('Escape');
    move('c5').dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }));
    await flush();
    click('Make main line');
    await flush();
    expect([board.text, find('.move-menu')]).toEqual(['1. e4 c5 (1... e5) *', null]);
  });

  test('is walked with the arrows, which then do not step', async () => {
    const board = await open('1. e4| e5 *');
    press('Enter', 'ArrowDown', 'ArrowRight');
    click(document.activeElement, 0);
    await flush();
    expect([board.text.replace('1... ', ''), marked()]).toEqual(['1. e4! e5 *', '1. e4!']);
  });

  test('has keys, which each act on the move that the last one left', async () => {
    const board = await open('1. e4| e5 (1... c5 2. c3 d5) 2. Nf3 *');
    press('ArrowDown', 'ArrowRight', '5', 'u', 'ArrowRight', 'ArrowRight', 'Delete', 'y');
    await flush();
    expect([board.text, board.host.runCommand.mock.calls]).toEqual([
      '1. e4 c5!? (1... e5 2. Nf3) 2. c3 *',
      [[{ name: 'copyLine' }]],
    ]);
  });

  test('deletes once for a key that is held down', async () => {
    const board = await open('1. e4 e5 2. Nf3| *');
    for (const repeat of [false, true, true])
      find('main').dispatchEvent(new KeyboardEvent('keydown', { key: 'Delete', repeat, bubbles: true }));
    await flush();
    expect(board.text).toBe('1. e4 e5 *');
  });
});
