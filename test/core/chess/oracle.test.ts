import { SQUARES } from 'chess.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeFen } from '../../../core/chess/rules/fen';
import { asCoordinates, randomGame } from '../../support/games';
import { analyse } from '../../support/marked';
import { scaledRuns } from '../../support/runs';

const moveFile = (chess) =>
  `// rules: full\n${chess
    .history({ verbose: true })
    .map((move) => `${asCoordinates(move)}\n`)
    .join('')}`;
const few = scaledRuns(50);

describe('the full rules agree with chess.js', () => {
  test('on the notation and the position after every move of a game', () => {
    fc.assert(
      fc.property(randomGame(160), (chess) => {
        const { step, problems } = analyse('chess', moveFile(chess));
        const history = chess.history({ verbose: true });
        expect(problems).toEqual([]);
        const ours = history.map((_, i) => [
          step
            .seek(i + 1)
            .notation()
            .split(' ')[1],
          writeFen(step.seek(i + 1).position()),
        ]);
        expect(ours).toEqual(history.map(({ san, after }) => [san, after]));
        expect(writeFen(analyse('pgn', chess.history().join(' ')).step.position())).toBe(chess.fen());
      }),
      few,
    );
  });

  test('on random moves, each wrong one with a reason', () => {
    const attempts = fc.array(fc.tuple(fc.nat(99), fc.constantFrom(...SQUARES)), {
      minLength: 40,
      maxLength: 40,
    });
    fc.assert(
      fc.property(randomGame(), attempts, (chess, list) => {
        const legal = chess.moves({ verbose: true });
        const occupied = SQUARES.filter((square) => chess.get(square));
        for (const [pick, to] of list) {
          const from = occupied[pick % occupied.length];
          const { messages } = analyse('chess', `// rules: full\n// fen: ${chess.fen()}\n${from}-${to}\n`);
          const isLegal = legal.some((move) => move.from === from && move.to === to);
          expect(messages).toEqual(
            isLegal ? [] : [expect.stringMatching(/^Invalid move: (?!.*undefined).{8}/)],
          );
        }
      }),
      few,
    );
  });

  test('on the moves that completion offers, in both notations', () => {
    fc.assert(
      fc.property(randomGame(), (chess) => {
        const offered = (language, text) =>
          analyse(language, text)
            .analysis.completions(text.length)
            .map(({ label }) => label)
            .sort();
        expect(offered('chess', moveFile(chess))).toEqual(
          chess.moves({ verbose: true }).map(asCoordinates).sort(),
        );
        expect(offered('pgn', `${chess.history().join(' ')} `)).toEqual(chess.moves().sort());
      }),
      few,
    );
  });
});
