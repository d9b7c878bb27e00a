// Evaluations in comments, as each program writes them. All are from White's side.
import type { CommentCommand } from './comments';

/** A mate is counted in moves. */
export type WrittenScore = { readonly pawns: number; readonly decimals: number } | { readonly mate: number };

/** By half-move, with the start at 0. */
export type Profile = (ply: number) => WrittenScore | undefined;

const MATE = /^([-+]?)[#M]([-+]?)(\d{1,6})(?:[,/\s]|$)/i;
const NUMBER = /^([-+]?(?=\.?\d)\d{0,6}(?:\.(\d{1,6}))?)(?:(\s*,\s*\d)|[,/\s]|$)/;

/** ChessBase counts a mate down from this, in half-moves. A larger number is no score. */
const MATE_ON_BOARD = 30_000;
const LONGEST_MATE = 1000;

function fromCentipawns(centipawns: number): WrittenScore | undefined {
  const pliesToMate = MATE_ON_BOARD - Math.abs(centipawns);
  if (pliesToMate > LONGEST_MATE) return { pawns: centipawns / 100, decimals: 2 };
  return pliesToMate > 0 ? { mate: Math.sign(centipawns) * Math.ceil(pliesToMate / 2) } : undefined;
}

/** `0.38`, `0.38,22` and ChessBase's `38,22`, where 22 is the depth; `#-2`, `-#2` and `-M2`. */
function readScore(written: string): WrittenScore | undefined {
  const value = written.replace('−', '-');
  const mate = MATE.exec(value);
  if (mate) return { mate: (mate[1] + mate[2]).includes('-') ? -mate[3] : Number(mate[3]) };
  const [, number, decimals = '', depth] = NUMBER.exec(value) ?? [];
  if (!number) return undefined;
  return depth && !decimals
    ? fromCentipawns(Number(number))
    : { pawns: Number(number), decimals: decimals.length };
}

/** The first `[%eval]` that reads. */
export function scoreAmong(commands: readonly CommentCommand[]): WrittenScore | undefined {
  return commands.map(({ name, value }) => (name === 'eval' ? readScore(value) : undefined)).find(Boolean);
}

/** ChessBase's `[%evp first,last,…]`, before the first move, has centipawns for those half-moves of the main line. */
export function profileAmong(commands: readonly CommentCommand[]): Profile {
  const fields = commands.find(({ name }) => name === 'evp')?.value.split(',') ?? [];
  const [first, last, ...values] = fields.map((field) => (/^\s*-?\d+\s*$/.test(field) ? Number(field) : NaN));
  return (ply) => (ply >= first && ply <= last ? fromCentipawns(values[ply - first]) : undefined);
}

/** "+0.35" or "#-3". */
export function showWrittenScore(score: WrittenScore): string {
  return 'mate' in score
    ? `#${score.mate}`
    : (score.pawns > 0 ? '+' : '') + score.pawns.toFixed(score.decimals);
}
