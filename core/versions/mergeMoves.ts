// Merges their tree of moves into ours.
import { MoveNode, type GameTree, type TreeNode } from '../chess/tree/gameTree';
import { lineChanges } from './lineChanges';
import { matchThree, mergeOrder, type Match, type Referee, type Side, type Three } from './lists';
import { mergeNotes } from './mergeNotes';
import { pairMoves } from './pairMoves';

type Move = Match<MoveNode>;

/** One position in each tree. `base` is missing in a line that is new. */
interface Step {
  readonly ours: TreeNode;
  readonly base?: TreeNode;
  readonly theirs: TreeNode;
  readonly isMainLine: boolean;
}

/** The move that a side chose to continue with. One that is first only since those above it were deleted is not. */
function promotedBy(side: Side, moves: Three<Move[]>): Move | undefined {
  const first = moves[side].at(0);
  return first === moves.base.find((move) => move[side]) ? undefined : first;
}

/** Deleting a line does all that shortening it does, so only other changes stand against it. */
function isWorkedOn(side: Side, move: Move, moves: Three<Move[]>): boolean {
  const [old, now] = [move.base, move[side]];
  if (!old || !now) return false;
  for (const { kind } of lineChanges(old, now)) if (kind !== 'removed') return true;
  return promotedBy(side, moves) === move;
}

/** One side ended the game here, and the other gave a variation, which must not quietly become the game. */
function isCutUnderVariation({ ours, base, theirs }: Three<Move[]>): boolean {
  const other = ours.length === 0 ? theirs : ours;
  const isCut = base.length > 0 && (ours.length === 0 || theirs.length === 0);
  return isCut && other[0] === base[0] && other.some((move) => !move.base);
}

function mergedMoves(moves: Three<Move[]>, isMainLine: boolean, leader: Side, referee: Referee): Move[] {
  if (isMainLine && isCutUnderVariation(moves)) return moves[referee.settle()];
  let disputedFirst: Move | undefined;
  const kept = mergeOrder(moves).filter((move) => {
    if (!move.base || (move.ours && move.theirs)) return true;
    const keeper = move.ours ? 'ours' : 'theirs';
    if (!isWorkedOn(keeper, move, moves) || referee.settle() !== keeper) return false;
    if (moves[keeper][0] === move) disputedFirst = move;
    return true;
  });
  const choices = [
    disputedFirst,
    promotedBy(leader, moves),
    promotedBy(leader === 'ours' ? 'theirs' : 'ours', moves),
    ...moves.base.filter((move) => move.ours && move.theirs),
  ];
  const first = choices.find((move) => move && kept.includes(move));
  return first ? [first, ...kept.filter((move) => move !== first)] : kept;
}

/** Where each side continues with a move of its own, the `leader`'s stays first and the other becomes a variation. */
export function mergeMoves(
  trees: { readonly ours: GameTree; readonly base?: GameTree; readonly theirs: GameTree },
  leader: Side,
  referee: Referee,
): void {
  const { chess960 } = trees.ours.copyPosition();
  const steps: Step[] = [{ ...trees, isMainLine: true }];
  for (let step = steps.pop(); step; step = steps.pop()) {
    const { ours, base, theirs, isMainLine } = step;
    mergeNotes(ours, base, theirs, referee);
    const children = { ours: ours.children, base: base?.children ?? [], theirs: theirs.children };
    const moves = mergedMoves(matchThree(children, pairMoves), isMainLine, leader, referee);
    ours.children = moves.flatMap((move, at) => {
      if (!move.theirs) return move.ours ?? [];
      const node = move.ours ?? new MoveNode(ours, move.theirs.san, move.theirs.move, chess960);
      // A line that we deleted comes back whole, so it is merged as a new one.
      steps.push({
        ours: node,
        base: move.ours && move.base,
        theirs: move.theirs,
        isMainLine: isMainLine && at === 0,
      });
      return node;
    });
  }
}
