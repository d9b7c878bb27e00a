// The fast reader of moves takes the standard spelling of each legal move, and no other word.
import { Chess, SQUARES } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFen, writeFen } from '../../../core/chess/rules/fen';
import { NO_MOVE } from '../../../core/chess/rules/move';
import { readPlainWord } from '../../../core/chess/rules/plainSan';
import { writeBareSan } from '../../../core/chess/rules/san';
import { codesOf } from '../../../core/text/codesOf';
import { randomGame } from '../../support/games';
import { scaledRuns } from '../../support/runs';

const FILES = [...'abcdefgh'];

/** Each role to each square, from no origin, any file or rank, or the square of such a piece. */
function wordsToTry(chess) {
  const pieceLeads = [...'NBRQK'].flatMap((letter) => {
    const squares = chess.findPiece({ type: letter.toLowerCase(), color: chess.turn() });
    const origins = new Set(['', ...squares.flatMap((square) => [square, ...square])]);
    return [...origins].flatMap((origin) => [letter + origin, `${letter}${origin}x`]);
  });
  const pawnLeads = ['', ...FILES.map((file) => `${file}x`)];
  const withLeads = (leads) => leads.flatMap((lead) => SQUARES.map((square) => lead + square));
  const promotions = withLeads(pawnLeads)
    .filter((word) => /[1278]$/.test(word))
    .flatMap((word) => [...'NBRQKP'].map((letter) => `${word}=${letter}`));
  return ['O-O', 'O-O-O', ...withLeads([...pieceLeads, ...pawnLeads]), ...promotions];
}

function expectOnlyLegalMoves(chess) {
  const position = readFen(chess.fen());
  const taken = wordsToTry(chess).flatMap((word) => {
    const move = readPlainWord(position, codesOf(word), 0, word.length);
    return move === NO_MOVE
      ? []
      : [`${word} ${writeBareSan(position, move)} ${writeFen(position.after(move))}`];
  });
  const legal = chess.moves({ verbose: true }).map(({ san, after }) => {
    const bare = san.replace(/[+#]/, '');
    return `${bare} ${bare} ${after}`;
  });
  expect(taken.sort()).toEqual(legal.sort());
}

test.each([
  ['pieces are blocked by their own side', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'],
  ['a knight and a pawn are pinned', '4r1k1/8/8/b7/8/8/3PN3/4K3 w - - 0 1'],
  ['the king is in check', '4r1k1/8/8/8/8/8/P7/RN2K2R w KQ - 0 1'],
  ['pawns promote', '1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1'],
  ['three queens need a file, a rank or both', '1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1'],
  ['a capture en passant would bare the king', '8/8/8/KPp4r/8/8/8/7k w - c6 0 2'],
  ['a pawn that could take en passant will be pinned', '8/2p5/8/KP5r/8/8/8/7k b - - 0 1'],
])('where %s', (_, fen) => expectOnlyLegalMoves(new Chess(fen)));

test('at the end of a random game', () => {
  fc.assert(fc.property(randomGame(60), expectOnlyLegalMoves), scaledRuns(15));
});
