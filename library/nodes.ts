// The core's tree, with the properties that only programs ask for.
import type { Move } from '../core/chess/rules/move';
import { GameTree, MoveNode, type TreeNode } from '../core/chess/tree/gameTree';
import { arrowsOf, clockOf, evaluationOf, setArrows, setClock, setEvaluation } from './commands';
import { wordOf, type AnyMove } from './moves';
import { Position } from './position';
import type { Arrow, Evaluation } from './tree';

// TypeScript asks for this very signature in a mixin.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type NodeClass = new (...values: any[]) => TreeNode;

function withValues<Base extends NodeClass>(Base: Base): Base {
  abstract class WithValues extends Base {
    get position(): Position {
      return Position.of(this.copyPosition());
    }

    get clock(): number | undefined {
      return clockOf(this);
    }

    set clock(seconds: number | undefined) {
      setClock(this, seconds);
    }

    get evaluation(): Evaluation | undefined {
      return evaluationOf(this);
    }

    set evaluation(evaluation: Evaluation | undefined) {
      setEvaluation(this, evaluation);
    }

    get arrows(): readonly Arrow[] {
      return arrowsOf(this);
    }

    set arrows(arrows: readonly Arrow[]) {
      setArrows(this, arrows);
    }

    override add(move: AnyMove): MoveNode {
      return super.add(wordOf(move));
    }

    override addChild(san: string, move: Move, chess960: boolean): MoveNode {
      return this.adopt(new LibraryMove(this, san, move, chess960));
    }
  }
  return WithValues;
}

const LibraryMove: typeof MoveNode = withValues(MoveNode);
export const LibraryGame: typeof GameTree = withValues(GameTree);
