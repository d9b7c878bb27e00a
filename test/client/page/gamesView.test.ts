// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { click, control, fill, find, press, textOf, textsOf } from './dom';
import { startGamesPage } from '../../../client/webview/database/gamesPage';

const TOTAL = 1_000_000;

function openView(stored?) {
  const asked = [];
  const host = {
    remember: vi.fn(),
    openGame: vi.fn(),
    step: vi.fn(),
    watch: async ({ params }, to) => asked.push({ ...params, ...to }),
  };
  const storage = { getState: () => stored, setState: (state) => (stored = state) };
  const page = startGamesPage(host, storage);
  page.changeState({ search: 'tal' });
  // A heading and ten rows.
  Object.defineProperty(find('.table'), 'clientHeight', { value: 242 });
  find('.table').dispatchEvent(new Event('scroll'));
  function answer() {
    const { from, count, next } = asked.at(-1);
    const rows = Array.from({ length: count }, (_, at) => ({
      address: from + at,
      white: `<i>${from + at}`,
      result: '*',
    }));
    next({ total: TOTAL, from, rows, coverage: { games: TOTAL, remarks: [] } });
  }
  return { host, asked, answer, storage, page };
}

test('of a million games only the rows in view exist, as text', () => {
  openView().answer();
  expect([textOf('.count'), textsOf('.rows .white')]).toEqual([
    '1,000,000 games',
    [...'0123456789'].map((digit) => `<i>${digit}`),
  ]);
});

test('Left and Right step through the game on the board', () => {
  const { host, answer } = openView();
  answer();
  find('.table').focus();
  press('ArrowRight', 'ArrowLeft');
  expect(host.step.mock.calls).toEqual([[{ to: 'next' }], [{ to: 'previous' }]]);
});

test('End and Enter open the last game, once its row has come', () => {
  const { host, answer } = openView();
  answer();
  find('.table').focus();
  press('End', 'Enter');
  expect(host.openGame).not.toHaveBeenCalled();
  answer();
  expect([textOf('[aria-selected=true] .white'), host.openGame.mock.calls[0][0].address]).toEqual([
    '<i>999999',
    TOTAL - 1,
  ]);
});

test('a new search ends the old request, and keeps the old rows dimmed until its own come', () => {
  const { asked, answer } = openView();
  answer();
  fill(control('Search the games'), 'leko');
  expect([asked[0].signal.aborted, asked[1].search, textsOf('.rows .row').length]).toEqual([
    true,
    'leko',
    10,
  ]);
  expect(find('.table').getAttribute('aria-busy')).toBe('true');
});

test('a column sorts one way, then the other, then not at all', () => {
  const { asked } = openView();
  for (const detail of [1, 2, 3]) click('Date', detail);
  expect(asked.slice(1).map(({ order }) => order?.isDescending)).toEqual([true, false, undefined]);
});

test('a page that is loaded again has the same row selected and in view', () => {
  const first = openView();
  first.answer();
  find('.table').focus();
  press('PageDown', 'PageDown', 'PageDown');
  document.body.replaceChildren();
  openView(first.storage.getState()).answer();
  expect(textOf('[aria-selected=true] .white')).toBe('<i>29');
});

test('positions have columns of their own, under their own headings where no game is in view', () => {
  const { asked } = openView();
  const show = (...rows) => asked.at(-1).next({ total: rows.length, from: 0, rows, coverage: { games: 2 } });
  const position = { rating: '1400', themes: 'fork' };
  const puzzle = { event: 'Puzzle a', position, result: '*', fileName: 'p.csv' };
  show(puzzle);
  expect(textsOf('[role=gridcell]')).toEqual(['Puzzle a', '1400', 'fork', 'p.csv']);
  expect(textsOf('[role=columnheader]')).toEqual(['Position', 'Rating', 'Themes', 'File']);
  click(control('Rating'));
  expect(asked.at(-1).order).toEqual({ key: 'puzzleRating', isDescending: false });
  show(puzzle, { white: 'Tal', result: '*' });
  expect([textsOf('[role=columnheader]')[0], textsOf('.rows .white')]).toEqual(['White', ['Tal']]);
});

test('a search that takes long no longer shows the count of the last one', () => {
  vi.useFakeTimers();
  const { answer } = openView();
  answer();
  fill(control('Search the games'), 'leko');
  const counts = [textOf('.count')];
  vi.advanceTimersByTime(1000);
  counts.push(textOf('.count'));
  answer();
  vi.useRealTimers();
  expect([...counts, textOf('.count')]).toEqual(['1,000,000 games', 'Searching…', '1,000,000 games']);
});

test('the wheel moves a very long list by as many rows as a short one', () => {
  openView().answer();
  find('.table').dispatchEvent(new WheelEvent('wheel', { deltaY: 120 }));
  expect(textsOf('.rows .white')[0]).toBe('<i>5');
});

test("a report's position goes when its search is replaced, and stays when that is added to", () => {
  const { asked, page } = openView();
  page.changeState({
    search: 'white:tal ',
    listedPosition: { fen: 'x', label: 'After e4', search: 'white:tal ' },
  });
  for (const search of ['white:tal since:1960', 'l']) fill(control('Search the games'), search);
  expect(asked.slice(-2).map(({ fen }) => fen)).toEqual(['x', undefined]);
});
