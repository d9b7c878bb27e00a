// Builds the trees that programs get, each with its problems.
import { visitPgn } from '../core/chess/pgn/read/reader';
import { startPosition } from '../core/chess/rules/fen';
import { TreeBuilder } from '../core/chess/tree/builder';
import { setUnplayedAside, type GameTree as CoreGameTree } from '../core/chess/tree/gameTree';
import type { Problem as CoreProblem } from '../core/language/contract';
import type { Excerpt } from '../core/text/lines';
import { LibraryGame } from './nodes';
import { problemPlacer } from './placeProblems';
import type { Problem } from './problems';
import type { GameTree } from './tree';

type ReadGame = GameTree & { problems: Problem[] };

/** The tree is a `LibraryGame`, whose nodes have more than the core's types say. */
function withProblems(tree: CoreGameTree, problems: Problem[]): ReadGame {
  return Object.assign(tree, { problems }) as unknown as ReadGame;
}

function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** Yields each game only when the next one starts, because stray moves after its result count among its problems. */
export class Games {
  private held?: ReadGame;
  private strays: Problem[] = [];

  constructor(private offset: number = 0) {}

  *in({ text, origin }: Excerpt): Generator<GameTree> {
    const place = problemPlacer(text, origin, this.offset);
    const onStray = (stray: CoreProblem): void =>
      void (this.held?.problems ?? this.strays).push(place(stray));
    for (const { tree, end } of visitPgn(text, {}, () => new TreeBuilder(LibraryGame), onStray)) {
      if (this.held) yield this.held;
      if (end.problems.length > 0) setUnplayedAside(tree);
      this.held = withProblems(tree, [...this.strays.splice(0), ...end.problems.map(place)]);
    }
    this.skip(text);
  }

  skip(text: string): void {
    this.offset += text.length;
  }

  /** Yields the last game. Text that is not PGN at all gives one empty game that carries the errors. */
  *rest(): Generator<GameTree> {
    if (this.held) yield this.held;
    else if (hasError(this.strays)) yield withProblems(new LibraryGame(startPosition(), []), this.strays);
  }
}

/** `offset` is where the text starts in its file. */
export function gamesIn(excerpt: Excerpt, offset: number): GameTree[] {
  const games = new Games(offset);
  return [...games.in(excerpt), ...games.rest()];
}
