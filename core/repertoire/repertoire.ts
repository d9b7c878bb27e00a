// A repertoire as a map from positions to moves, so that transpositions always count.
import { positionKey } from '../chess/rules/key';
import { NO_MOVE, NULL_MOVE, type Move } from '../chess/rules/move';
import { BLACK, WHITE, type Colour } from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import type { GameTree, TreeNode } from '../chess/tree/gameTree';

export const REPERTOIRE_TAG = 'Repertoire';

/** `?`, `??` and `?!`. */
const WARNING_SIGNS = [2, 4, 6];

export interface RepertoireName {
  readonly side: Colour;
  /** In small letters, with its side first: "white blitz". */
  readonly name: string;
}

export function readRepertoireName(text: string): RepertoireName | undefined {
  const name = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const side = /^(white|black)(?![\p{L}\d])/u.exec(name)?.[1];
  return side === undefined ? undefined : { side: side === 'white' ? WHITE : BLACK, name };
}

export class Repertoire implements RepertoireName {
  readonly side: Colour;
  readonly name: string;
  /** By position key. Where a line ends there are none. */
  private readonly moves = new Map<number, Move[]>();

  constructor({ side, name }: RepertoireName) {
    this.side = side;
    this.name = name;
  }

  /** In the order in which the chapters give them. Nothing for a position that is not in the repertoire. */
  movesAt(position: Position): readonly Move[] | undefined {
    return this.moves.get(positionKey(position));
  }

  holds(key: number): boolean {
    return this.moves.has(key);
  }

  /** An own move with a warning sign is left out, with all that follows. So is a null move, which only shows a threat. */
  add(chapter: GameTree): void {
    const pending: [TreeNode, Position][] = [[chapter, chapter.position()]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [{ children }, position] = next;
      const key = positionKey(position);
      const moves = this.moves.get(key) ?? [];
      this.moves.set(key, moves);
      const kept = children.filter(({ move, nags }) => {
        const isWarning = position.turn === this.side && nags.some((nag) => WARNING_SIGNS.includes(nag));
        return move !== NO_MOVE && move !== NULL_MOVE && !isWarning;
      });
      for (const { move } of kept) if (!moves.includes(move)) moves.push(move);
      for (const child of kept.reverse()) pending.push([child, position.after(child.move)]);
    }
  }
}
