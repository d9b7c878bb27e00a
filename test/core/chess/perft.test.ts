import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { START_FEN, readFen } from '../../../core/chess/rules/fen';
import { legalMoves } from '../../../core/chess/rules/fullRules';
import { DATA, lacksData } from '../../support/machine';
import { scaledRuns } from '../../support/runs';

const DEPTH = Number(process.env.PERFT_DEPTH ?? 3);

const positions = [];

function perft(position, depth) {
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  const next = (positions[depth] ??= position.clone());
  return moves.reduce((sum, move) => {
    next.copyFrom(position).play(move);
    return sum + perft(next, depth - 1);
  }, 0);
}

// Published counts, for positions that were made to catch faults in castling, en passant, pins and promotion.
test.each([
  [START_FEN, 4, 197_281],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 3, 97_862],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 4, 43_238],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 3, 9467],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 3, 62_379],
  ['bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 3, 12_189],
  ['2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9', 3, 18_002],
])('%s has, at depth %i, %i lines', (fen, depth, count) => expect(perft(readFen(fen), depth)).toBe(count));

describe.skipIf(lacksData())(`published move counts at depth ${DEPTH}`, () => {
  test.each([
    ['standard.epd', false],
    ['chess960.epd', true],
  ])('%s', { timeout: 0 }, (file, chess960) => {
    const rows = readFileSync(join(DATA, 'perft', file), 'utf8')
      .trim()
      .split('\n');
    const counted = rows.flatMap((row) => {
      const count = new RegExp(`;D${DEPTH} (\\d+)`).exec(row)?.[1];
      return count ? [[row.split(';')[0], Number(count)]] : [];
    });
    expect(counted.length).toBeGreaterThan(100);
    // All rows by default. A lower PROPERTY_RUNS takes an even sample.
    const stride = Math.ceil(counted.length / scaledRuns(counted.length).numRuns);
    const sample = counted.filter((_, row) => row % stride === 0);
    expect(sample.map(([fen]) => [fen, perft(readFen(fen, { chess960 }), DEPTH)])).toEqual(sample);
  });
});
