import { expect, test } from 'vitest';
import { readFen } from '../../../core/chess/rules/fen';
import { BLACK } from '../../../core/chess/rules/piece';
import { rateMoves } from '../../../core/chess/study/accuracy';
import { whatToTrain } from '../../../core/chess/study/advice';
import { phaseOf } from '../../../core/chess/study/circumstances';
import { judge, mainLineScope } from '../../../core/chess/study/review';
import { Summary } from '../../../core/chess/study/summary';
import { reviewWith } from '../../support/review';

const GAME = '1. e4 e5 {[%clk 0:01:30]} 2. Nf3 Qg5 {[%clk 0:00:20]} *';
const OPINIONS = [[20], [30], [30], [30, 'Nc6'], [950, 'Nxg5 Be7 Nf3']];

function tablesOf(games, header = '') {
  const summary = new Summary();
  const review = reviewWith(header + GAME, OPINIONS, (start) => mainLineScope(start, [BLACK]));
  for (let game = 0; game < games; game++)
    summary.add(rateMoves(judge(review)), ({ step }) => `${game}:${step.index}`);
  return summary.tables();
}

test.each([
  ['rnbqkbnr/8/8/8/8/8/8/RNBQKBNR w - - 0 10', 'opening'],
  ['rnbqkbnr/8/8/8/8/8/8/RNBQKBNR w - - 0 11', 'middlegame'],
  ['rnb1k3/8/8/8/8/8/8/RNBQK3 w - - 0 9', 'middlegame'],
  ['rnb1k3/pppp4/8/8/8/8/PPPP4/RNB1K3 w - - 0 9', 'endgame'],
])('%s is in the %s', (fen, phase) => expect(phaseOf(readFen(fen))).toBe(phase));

test.each([
  ['[TimeControl "300+0"]\n', ['a quarter to a half 0', 'under a tenth 1']],
  ['', ['half or more 0', 'a tenth to a quarter 1']],
])('with the tags %j, the shares of the clock are %j', (header, rows) => {
  expect(tablesOf(1, header).clocks.map(({ name, counts }) => `${name} ${counts.blunder}`)).toEqual(rows);
});

test('a motif leads to its positions, and is advice only from three games on', () => {
  expect(tablesOf(2).motifs).toMatchObject([
    {
      name: 'allowed: hanging piece',
      games: 2,
      accuracy: undefined,
      faults: [{ place: '0:4' }, { place: '1:4' }],
    },
  ]);
  expect(whatToTrain(tablesOf(2))).toEqual(['Nothing stands out yet. Review more games.']);
  expect(whatToTrain(tablesOf(3))).toEqual(['Tactics, allowed: hanging piece: 3 times, in 3 of 3 games.']);
});

test('a row is called weak only against enough other moves', () => {
  expect(whatToTrain(tablesOf(29)).join()).not.toContain('Clock');
  expect(whatToTrain(tablesOf(30))).toContain(
    'Clock, a tenth to a quarter left: 100% of the moves are mistakes or blunders, against 0% elsewhere (30 games).',
  );
});
