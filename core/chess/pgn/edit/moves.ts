// Writes moves from the board or an engine into a game: at the end of a line, or as a variation.
import type { Change, Refusal } from '../../../language/contract';
import { t } from '../../../text/l10n';
import { quoted } from '../../../text/printable';
import { fullMove } from '../../rules/fullRules';
import { NO_MOVE, type Move } from '../../rules/move';
import { whyInvalid } from '../../rules/reasons';
import { readUci } from '../../rules/uci';
import type { MoveNode, TreeNode } from '../../tree/gameTree';
import type { PgnStep } from '../step';
import { redraft } from './draft';

function readMoves(step: PgnStep, ucis: readonly string[]): Move[] | Refusal {
  const position = step.position();
  const moves: Move[] = [];
  for (const uci of ucis) {
    const gesture = readUci(uci);
    if (!gesture) return { refusal: t('{0} is not a move', quoted(uci)) };
    const move = fullMove(position, gesture.from, gesture.to, gesture.promotion);
    if (move === NO_MOVE) return { refusal: whyInvalid(position, gesture, 'full') };
    position.play(move);
    moves.push(move);
  }
  return moves;
}

/** Returns the first of the new nodes. */
export function appendLine(from: TreeNode, [first, ...rest]: readonly Move[]): MoveNode {
  const opening = from.append(first);
  rest.reduce((node, move) => node.append(move), opening);
  return opening;
}

export interface PlayOptions {
  /** At the end of the main line, the last move is repeated to start a variation. */
  readonly sparesMainLine?: boolean;
  /** Otherwise the cursor goes to the first move that is added. */
  readonly endsOnLast?: boolean;
}

/** Follows moves that are already written, and adds the rest. */
export function playMoves(
  from: PgnStep,
  ucis: readonly string[],
  options: PlayOptions = {},
): Change | Refusal {
  const refusal = from.whyNoMove();
  const moves = refusal ? { refusal } : readMoves(from, ucis);
  if ('refusal' in moves) return moves;
  let step = from;
  for (const [index, move] of moves.entries()) {
    const next = step.next().find((each) => each.move === move);
    if (next) {
      step = next;
      continue;
    }
    // Only the whole of its line tells whether a move is the last.
    const { game, line, at } = step.withWholeLine();
    const isLast = at + 1 === line.played;
    if (isLast && line.played < line.nodes.length)
      return { refusal: t('The next move has an error. Mend or remove it first') };
    return redraft(game, line, (draft) => {
      const last = options.sparesMainLine && isLast && !line.parent ? draft.moveAt(step) : undefined;
      let node = appendLine(last ? last.parent.append(last.move) : draft.nodeAt(step), moves.slice(index));
      while (options.endsOnLast && node.children.length > 0) node = node.children[0];
      return node;
    });
  }
  const first = from.next().find((each) => each.move === moves[0]) ?? from;
  return { edits: [], cursor: (options.endsOnLast ? step : first).span.end };
}
