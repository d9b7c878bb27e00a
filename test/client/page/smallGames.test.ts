// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { click, control, fill, find, flush, press, textOf } from './dom';
import { Forecaster } from '../../../core/games/snake/forecast';
import { openBoard } from './board';

async function snakeServer({ params: { query } }) {
  if (query.kind === 'highScores') return null;
  return { kind: 'forecast', forecast: new Forecaster().forecast(query.settings, query.moves) };
}

test('in tic-tac-toe the computer opens when it is given X, and a taken square takes no click', async () => {
  const board = openBoard('|', { language: 'tictactoe' });
  fill(control('Players'), '1');
  await flush();
  click('B2');
  await flush();
  expect([board.text, textOf('.prompt'), textOf('.notice')]).toEqual(['B2\n', 'O to play', '']);
});

test('chifoumi hides the first choice, and gives each quick key to the right player', async () => {
  const board = openBoard('// players: A, B\n|', { language: 'chifoumi' });
  press('1');
  expect([textOf('.prompt'), find('.grid-picture .rock')]).toEqual(['B, your choice?', null]);
  press(...'231');
  await flush();
  expect(board.text).toContain('CAILLOU-PAPIER\nCISEAUX-CAILLOU');
});

test("a typed name outlasts a change of the file's target, and gives way to a change of that name", async () => {
  const board = openBoard('// players: A, B\n|', { language: 'chifoumi' });
  const values = () => ['First player', 'Second player', 'Target'].map((name) => control(name).value);
  fill(control('First player'), 'Toto');
  await flush();
  board.setText('// players: A, B\n// target: 3\n|');
  await flush();
  expect(values()).toEqual(['Toto', 'B', '3']);
  board.setText('// players: Ann, B\n// target: 3\n|');
  await flush();
  expect(values()).toEqual(['Ann', 'B', '3']);
});

test('a manual snake takes one step for each key, and pauses when the page loses the focus', async () => {
  const board = openBoard('// mode: manual\n// seed: 7\n|', { language: 'snake', ask: snakeServer });
  press('z', 'z', 'd');
  await flush();
  dispatchEvent(new Event('blur'));
  expect([board.text, textOf('.splash')]).toEqual([expect.stringMatching(/z2 d\n$/), 'Paused']);
});

test('snake says so if the server gives no forecast, and Escape opens its menu on the same mode', async () => {
  openBoard('// mode: versus\n// level: 2\n// seed: 7\n|', { language: 'snake', ask: async () => null });
  press('z');
  await flush();
  expect(textOf('.prompt')).toBe('Snake cannot be played in this window');
  press('Escape');
  expect([document.activeElement, control('Level').value]).toEqual([control('Versus'), '2']);
});
