import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Score } from '../../../core/chess/engine/score';
import { explain } from '../../../core/chess/motifs/explain';
import { readFen, START_FEN } from '../../../core/chess/rules/fen';
import { legalMoves } from '../../../core/chess/rules/fullRules';
import type { Move } from '../../../core/chess/rules/move';
import { BLACK, EMPTY, WHITE } from '../../../core/chess/rules/piece';
import type { Position } from '../../../core/chess/rules/position';
import { choices } from '../../support/games';
import { scaledRuns } from '../../support/runs';

const STARTS = [
  START_FEN,
  'rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w GAga - 0 1',
  'r3k2r/1P1p2P1/8/2P1P3/1p3p2/8/1pP1P1p1/R3K2R w KQkq - 0 1',
  '7k/8/5K2/8/3Q4/8/r7/8 w - - 0 1',
];

/** Leans toward captures, so that there is material to explain. */
function walk(position: Position, list: number[]): { position: Position; move: Move }[] {
  const steps = [];
  for (const choice of list) {
    const moves = legalMoves(position);
    if (moves.length === 0) break;
    const captures = moves.filter((move) => position.victimOf(move) !== EMPTY);
    const pool = captures.length > 0 && choice % 2 === 0 ? captures : moves;
    const move = pool[(choice >> 1) % pool.length];
    steps.push({ position, move });
    position = position.after(move);
  }
  return steps;
}

const score: fc.Arbitrary<Score> = fc.oneof(
  { weight: 5, arbitrary: fc.record({ centipawns: fc.noBias(fc.integer({ min: -1200, max: 1200 })) }) },
  fc.constant({ centipawns: 0 }),
  fc.record({ mateIn: fc.nat(9), winner: fc.constantFrom(WHITE, BLACK) }),
);
const evaluation = fc.record({ score, list: choices(14) });

it('explains any legal lines in whole sentences', () => {
  const property = fc.property(
    fc.constantFrom(...STARTS),
    choices(40),
    evaluation,
    evaluation,
    (fen, list, best, reply) => {
      const steps = walk(readFen(fen) as Position, [1, ...list]);
      const { position, move } = steps.at(-1)!;
      const before = { score: best.score, line: walk(position, best.list).map((step) => step.move) };
      const after = {
        score: reply.score,
        line: walk(position.after(move), reply.list).map((step) => step.move),
      };
      const { reason, text, shapes } = explain({
        position,
        move,
        sign: '?',
        before,
        after,
        previous: steps.at(-2),
      });
      expect(text.startsWith(reason)).toBe(true);
      expect(text).not.toMatch(/undefined|NaN|Infinity|[{}]| {2}| \.$/);
      if (move !== before.line[0]) expect(reason).toMatch(/^\d+\.+ \S+\? .+\.$/);
      for (const { from, to } of shapes) expect(from + to).toMatch(/^([a-h][1-8]){2}$/);
    },
  );
  fc.assert(property, scaledRuns(1500));
});
