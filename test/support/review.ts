import { readMove } from '../../core/chess/rules/readMove';
import { mainLineScope } from '../../core/chess/study/review';
import { analyse } from './marked';

export const startOf = (text) => analyse('pgn', text).analysis.games[0].start;

function movesOf(position, line) {
  return line.split(' ').map((san) => {
    const move = readMove(position, san);
    position = position.after(move);
    return move;
  });
}

/** `opinions` has a score and the best line for each position: of the main line, and then of each variation's moves. */
export function reviewWith(text, opinions, scopeOf = mainLineScope) {
  const start = startOf(text);
  const scope = scopeOf(start);
  const visits = scope.lines.flatMap((line, at) => line.slice(at === 0 ? 0 : 1));
  const evaluations = visits.map(({ position, key }, index) => {
    const [score, line] = opinions[index];
    return [
      key,
      {
        score: typeof score === 'number' ? { centipawns: score } : score,
        line: line ? movesOf(position, line) : [],
      },
    ];
  });
  return { ...scope, start, evaluations: new Map(evaluations) };
}
