// The annotations that PGN has as commands in a comment, or as tags. Each function gives nothing for a layout that it
// does not know.
import { writeShape } from '../pgn/shapes';
import { squareName } from '../rules/square';
import { bigEndian, littleEndian, signed, squareNumbered, writeDuration } from './bytes';

/** Green, yellow and red are certain. The later three are taken to be the other colours that ChessBase exports. */
const COLOURS: Readonly<Partial<Record<number, string>>> = { 2: 'G', 3: 'Y', 4: 'R', 7: 'B', 8: 'C', 9: 'O' };

const CENTIPAWNS = 0;
const MATE = 1;
const MATE_ON_BOARD = 30_000;
const NO_SCORE = 32_767;
/** Some records hold the score again in place of the depth. */
const DEEPEST_SEARCH = 99;

const STAGE_BYTES = 11;
const REST_OF_GAME = 1000;

/** Each shape is a colour, and then `squares` squares, which here count from 1. */
function shapes(name: string, data: Uint8Array, squares: number): string | undefined {
  const written: string[] = [];
  for (let at = 0; at < data.length; at += 1 + squares) {
    const numbers = [data[at + 1], data[at + squares]];
    if (!numbers.every((number) => number >= 1 && number <= 64)) return undefined;
    const [from, to] = numbers.map((number) => squareName(squareNumbered(number - 1)));
    written.push(writeShape({ colour: COLOURS[data[at]] ?? 'G', from, to }));
  }
  return written.length > 0 ? `[%${name} ${written.join(',')}]` : '';
}

export const colouredSquares = (data: Uint8Array): string | undefined => shapes('csl', data, 1);
export const arrows = (data: Uint8Array): string | undefined => shapes('cal', data, 2);

export function timeSpent(data: Uint8Array): string | undefined {
  return data.length < 3 ? undefined : `[%emt ${writeDuration(3600 * data[0] + 60 * data[1] + data[2])}]`;
}

export function timeLeft(data: Uint8Array): string | undefined {
  const hundredths = signed(bigEndian(data, 0, 4), 4);
  return data.length === 4 && hundredths >= 0 ? writeDuration(hundredths / 100) : undefined;
}

export function medals(data: Uint8Array): string | undefined {
  return data.length === 4 ? `[%mdl ${bigEndian(data, 0, 4)}]` : undefined;
}

export function evaluation(data: Uint8Array): string | undefined {
  const [score, kind, depth] = [0, 2, 4].map((at) => signed(littleEndian(data, at, 2), 2));
  if (data.length !== 6 || (kind !== CENTIPAWNS && kind !== MATE)) return undefined;
  const written = kind === MATE ? `#${score}` : (score / 100).toFixed(2);
  return `[%eval ${written}${depth > 0 && depth <= DEEPEST_SEARCH ? `,${depth}` : ''}]`;
}

/** A score for the start and for each move of the main line. Here a mate is counted in half-moves. */
export function evaluationProfile(data: Uint8Array): string | undefined {
  const count = bigEndian(data, 0, 2);
  if (!(2 + 4 * count <= data.length)) return undefined;
  const scores = Array.from({ length: count }, (_, ply) => {
    const kind = data[2 + 4 * ply];
    const score = signed(bigEndian(data, 4 + 4 * ply, 2), 2);
    if (kind === MATE && score !== 0) return Math.sign(score) * MATE_ON_BOARD - score;
    return kind === CENTIPAWNS ? score : NO_SCORE;
  });
  return count > 0 ? `[%evp 0,${count - 1},${scores.join(',')}]` : '';
}

/** `40/7200:20/3600:900+30` */
export function timeControl(data: Uint8Array): string | undefined {
  const stages: string[] = [];
  for (let at = 0; at + STAGE_BYTES <= data.length; at += STAGE_BYTES) {
    const [seconds, increment] = [0, 4].map((field) => signed(bigEndian(data, at + field, 4), 4) / 100);
    const moves = bigEndian(data, at + 8, 2);
    if (seconds < 0 || increment < 0) return undefined;
    if (seconds === 0 && increment === 0) break;
    const isLast = moves === 0 || moves >= REST_OF_GAME;
    stages.push(`${isLast ? '' : `${moves}/`}${seconds}${increment > 0 ? `+${increment}` : ''}`);
    if (isLast) break;
  }
  return data.length < STAGE_BYTES ? undefined : stages.join(':');
}
