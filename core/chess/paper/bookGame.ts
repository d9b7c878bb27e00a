// A game's items for a book, where each position can be drawn.
import type { CommentCommand } from '../pgn/comments';
import { MOST_MARKS } from '../pgn/notes';
import { shapesIn } from '../pgn/shapes';
import { writeFen } from '../rules/fen';
import { squaresOf } from '../rules/move';
import type { Position } from '../rules/position';
import { squareName } from '../rules/square';
import type { Drawing } from '../steps/diagram';
import { checkedKings } from '../steps/positionScene';
import type { Shape } from '../steps/scene';
import type { PlayedMove } from '../tree/visitor';
import { ItemReader, type GameItems, type Item, type ItemPosition } from './items';

interface BookDrawing extends Drawing {
  readonly annotations: { readonly shapes: Shape[] };
}

export type BookPosition = ItemPosition<BookDrawing>;
export type BookItem = Item<BookPosition>;
export type BookGame = GameItems<BookPosition>;

export class BookReader extends ItemReader<BookDrawing> {
  protected detailsOf(position: Position, played?: PlayedMove): BookDrawing {
    return {
      fen: writeFen(position),
      lastMove: played ? squaresOf(played.move).map(squareName) : [],
      checks: checkedKings(position),
      annotations: { shapes: [] },
    };
  }

  protected addCommands({ annotations: { shapes } }: BookDrawing, commands: readonly CommentCommand[]): void {
    shapes.push(...commands.flatMap(shapesIn).slice(0, MOST_MARKS - shapes.length));
  }
}
