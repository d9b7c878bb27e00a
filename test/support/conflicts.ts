// Resolves git's markers as VS Code's Accept Current and Accept Incoming do.
import { checkPgn } from '../../core/chess/pgn/check';
import { parsePgn, writePgn } from '../../library';

const CONFLICT = /^<{7} .*\r?\n([^]*?)^={7}\r?\n([^]*?)^>{7} .*\r?\n/gm;
const MOST_MIXED = 5;

export function taking(text, sideOf) {
  let index = 0;
  return text.replace(CONFLICT, (_, ours, theirs) => (sideOf(index++) === 'ours' ? ours : theirs));
}

/** Every mix of sides. Beyond the first few conflicts, the choices repeat. */
export function everyResolution(text) {
  const count = Math.min(MOST_MIXED, text.match(CONFLICT)?.length ?? 0);
  return Array.from({ length: 2 ** count }, (_, bits) =>
    taking(text, (index) => ((bits >> (index % MOST_MIXED)) & 1 ? 'theirs' : 'ours')),
  );
}

export const errorsIn = (text) => checkPgn(text, {}).problems.filter(({ severity }) => severity === 'error');

/** The first game as a review leaves it that gives each move one score. */
export function reviewed(text, score) {
  const [game] = parsePgn(text);
  const moves = [];
  for (let node = game.children[0]; node; node = node.children[0]) moves.push(node);
  for (const node of moves) node.comments.push(`[%eval ${score}]`);
  moves.at(-1).comments.push(`[%reviewed v2,x,wb - ${moves.map(() => score).join(' ')}]`);
  return writePgn(game);
}
