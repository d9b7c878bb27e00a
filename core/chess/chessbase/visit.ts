// Tells a visitor of a base's game, with the calls that a reader of its PGN would make.
import type { Problem } from '../../language/contract';
import { readNag, symbolOf } from '../pgn/signs';
import { PgnWriter, withoutTagLikeLines } from '../pgn/write/writer';
import { NO_MOVE, type Move } from '../rules/move';
import { opponent, type Colour } from '../rules/piece';
import type { Position } from '../rules/position';
import { checkSign, writeBareSan } from '../rules/san';
import { Replay } from '../tree/replay';
import { NOWHERE, type GameVisitor, type PlayedMove } from '../tree/visitor';
import { joined } from './annotations';
import type { BaseGame } from './games';
import { START } from './moveTree';

const NO_PROBLEMS: readonly Problem[] = [];
const NO_ALTERNATIVES: readonly number[] = [];

/** ChessBase's numbers for `□` and `=`, and the usual ones. */
const USUAL_NAGS: Readonly<Partial<Record<number, number>>> = { 8: 7, 11: 10 };
/** ChessBase has one sign for either side's zugzwang, attack and so on, and stores it as White's. */
const UNSIDED_NAGS = [22, 26, 32, 36, 40, 44, 132, 138];

function nagOf(stored: number, mover: Colour): number {
  return UNSIDED_NAGS.includes(stored) ? readNag(symbolOf(stored), mover) : (USUAL_NAGS[stored] ?? stored);
}

/** Reused between games to avoid allocation. Safe because a visit never yields. */
const replay = new Replay();

/** The move last played. It is spelled only if someone asks. */
class ReplayedMove implements PlayedMove {
  move: Move = NO_MOVE;
  after: Position = replay.position;
  readonly start = NOWHERE;
  readonly end = NOWHERE;

  get san(): string {
    return writeBareSan(replay.beforeLastMove(), this.move) + checkSign(this.after);
  }
}

const played = new ReplayedMove();

function tellComment(visitor: GameVisitor<unknown>, words: string): void {
  if (words) visitor.note?.({ kind: 'comment', words: withoutTagLikeLines(words) });
}

function tellLine(game: BaseGame, first: number, visitor: GameVisitor<unknown>): void {
  const { tree } = game;
  for (let number = first; ; number++) {
    const notes = game.notes?.get(number);
    if (notes) tellComment(visitor, notes.before);
    replay.play((played.move = tree.moves[number]));
    played.after = replay.position;
    visitor.move?.(played);
    if (notes) {
      const mover = opponent(replay.position.turn);
      for (const nag of notes.nags) visitor.note?.({ kind: 'sign', nag: nagOf(nag, mover) });
      tellComment(visitor, joined(notes.commands, notes.after));
    }
    for (const other of tree.alternatives.get(number) ?? NO_ALTERNATIVES) {
      replay.enter();
      visitor.enter?.(NOWHERE);
      tellLine(game, other, visitor);
      visitor.leave?.(NOWHERE);
      replay.leave();
    }
    if (tree.endsLine(number)) return;
  }
}

/** A base has no text, so the game's span is its index in its batch. Only `problemsIn` looks for problems. */
export function visitGame<Result>(game: BaseGame, visitor: GameVisitor<Result>): Result {
  const { index, tags, start, tree, result } = game;
  for (const { name, value, number } of tags) visitor.tag?.(name, value, undefined, number);
  visitor.start?.({ position: start, rules: 'full', offset: index });
  const opening = game.notes?.get(START);
  if (opening) tellComment(visitor, joined(opening.commands, joined(opening.before, opening.after)));
  if (visitor.bareMoves && !tree.hasVariations && !game.notes) {
    visitor.bareMoves(tree.moves, tree.plies, tree.piecesLeft);
  } else if (tree.count > 0 && (visitor.move || visitor.note)) {
    replay.begin(start);
    tellLine(game, 0, visitor);
  }
  visitor.mainLine?.(tree.moves, tree.plies, tree.hasVariations);
  return visitor.end({ start: index, end: index + 1, result, plies: tree.plies, problems: NO_PROBLEMS });
}

/** With no line break after it. */
export function writeGame(game: BaseGame): string {
  return visitGame(game, new PgnWriter()).writer.text();
}
