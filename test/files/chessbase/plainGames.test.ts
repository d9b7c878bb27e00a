// The kernel decodes a plain game as the decoder does, and leaves it any other.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Damage, orDamage } from '../../../core/chess/chessbase/bytes';
import { ENCODINGS } from '../../../core/chess/chessbase/encodings';
import { MoveDecoder } from '../../../core/chess/chessbase/moveDecoder';
import { MOVES_HEAD_BYTES } from '../../../core/chess/chessbase/moveRecord';
import { MoveTree } from '../../../core/chess/chessbase/moveTree';
import { decodePlainGame } from '../../../core/chess/chessbase/plainGames';
import { startPosition } from '../../../core/chess/rules/fen';
import { game, writeBase } from '../../support/chessbase/base';
import { randomGame } from '../../support/games';
import { scaledRuns } from '../../support/runs';
import '../../support/twoReaders';

function movesOf(pgn) {
  const files = writeBase([game(pgn)]);
  return Uint8Array.from(files['base.cbg'].subarray(files['base.cbh'].readUInt32BE(47) + MOVES_HEAD_BYTES));
}

const summaryOf = ({ moves, count, longestQuietRun, piecesLeft }, end) => [
  moves.slice(0, count),
  longestQuietRun,
  piecesLeft,
  end,
];

/** Says whether the kernel took it. */
function expectAgreement(bytes) {
  const tree = new MoveTree();
  const end = decodePlainGame(bytes, 0, bytes.length, tree);
  if (end === undefined) return false;
  const decoder = new MoveDecoder(bytes);
  // The decoder gives the kernel only games from the one shared start.
  const ownEnd = orDamage(() => decoder.decode(0, bytes.length, ENCODINGS[0], startPosition().clone()));
  expect(ownEnd).not.toBeInstanceOf(Damage);
  expect(summaryOf(tree, end)).toEqual(summaryOf(decoder.tree, ownEnd));
  return true;
}

test.each([
  ['1. e4 a6 2. e5 d5 3. exd6 Nc6 4. Nf3 Be6 5. Be2 Qxd6 6. O-O O-O-O 7. Re1 Rd7 *', true],
  ['1. Nc3 d5 2. Ne4 dxe4 3. Nh3 g6 4. b3 Bg7 5. Ng1 Bxa1 6. Nh3 Bg7 7. Rg1 *', true],
  ['1. a4 b5 2. axb5 Nc6 3. b6 Nf6 4. b7 e6 5. b8=Q *', false],
  ['1. e4 (1. d4) e5 *', false],
  ['1. e4 -- *', false],
])('it takes %s: %s', (pgn, isTaken) => expect(expectAgreement(movesOf(pgn))).toBe(isTaken));

test('on any game, with its last move changed to every other byte', () => {
  let taken = 0;
  fc.assert(
    fc.property(randomGame(60), (chess) => {
      const bytes = movesOf(`[Event "?"]\n\n${chess.history().join(' ')} *`);
      for (let byte = 0; byte < 256 && bytes.length > 1; byte++) {
        bytes[bytes.length - 2] = byte;
        taken += Number(expectAgreement(bytes));
      }
    }),
    scaledRuns(40),
  );
  expect(taken).toBeGreaterThan(10 * scaledRuns(40).numRuns);
});
