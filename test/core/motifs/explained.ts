import type { Evaluation, Score } from '../../../core/chess/engine/score';
import { explain } from '../../../core/chess/motifs/explain';
import type { Explanation } from '../../../core/chess/motifs/explanation';
import { START_FEN, readFen } from '../../../core/chess/rules/fen';
import type { Move } from '../../../core/chess/rules/move';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import type { Position } from '../../../core/chess/rules/position';
import { readMove } from '../../../core/chess/rules/readMove';

export interface Case {
  readonly fen?: string;
  /** The last one is explained, and carries its sign. */
  readonly moves: string;
  /** A score as in `[%eval]`, and then the line. */
  readonly best: string;
  readonly reply: string;
}

function movesOf(position: Position, words: string[]): Move[] {
  return words.map((word) => {
    const move = readMove(position, word);
    if (typeof move === 'string') throw new Error(move);
    position = position.after(move);
    return move;
  });
}

function evaluationOf(position: Position, text: string): Evaluation {
  const [figure, ...words] = text.split(' ');
  const score: Score = figure.startsWith('#')
    ? { mateIn: Math.abs(Number(figure.slice(1))), winner: figure.includes('-') ? BLACK : WHITE }
    : { centipawns: Math.round(100 * Number(figure)) };
  return { score, line: movesOf(position, words) };
}

export function explained({ fen = START_FEN, moves, best, reply }: Case): Explanation {
  let position = readFen(fen);
  if (typeof position === 'string') throw new Error(position);
  const sign = /[?!]*$/.exec(moves)![0];
  const played = movesOf(position, moves.replace(/[?!]/g, '').split(' '));
  const move = played.pop()!;
  let previous;
  for (const each of played) {
    previous = { position, move: each };
    position = position.after(each);
  }
  const [before, after] = [evaluationOf(position, best), evaluationOf(position.after(move), reply)];
  return explain({ position, move, sign, before, after, previous });
}

/** As in `[%cal]` and `[%csl]`: "Rb5c7 Ra8". */
export function drawn({ shapes }: Explanation): string {
  return shapes.map(({ from, to, colour }) => colour + from + (from === to ? '' : to)).join(' ');
}
