// Visits the games of a text. Each is tried with the fast reader first, and read in full if that gives up.
import type { Options, Problem } from '../../../language/contract';
import { withoutFixes } from '../../../language/problems';
import { mayHoldMarkers } from '../../../text/conflictMarkers';
import type { GameVisitor } from '../../tree/visitor';
import { playGame } from '../game';
import { problemsOf } from '../problems/problems';
import { GameReader } from '../syntax/games';
import { matchAt } from '../syntax/token';
import { FastReader } from './fastReader';
import { kernelFor } from './kernel';
import { visitGame } from './visitGame';

const LONGEST_LAST_SPACE = 9;
const ONLY_SPACE = /[ \r\n]*$/y;

function isAtEnd(text: string, offset: number): boolean {
  return (
    text.length - offset <= LONGEST_LAST_SPACE &&
    offset + matchAt(ONLY_SPACE, text, offset).length === text.length
  );
}

export function* visitPgn<Result>(
  text: string,
  options: Options,
  newVisitor: () => GameVisitor<Result>,
  onStray?: (problem: Problem) => void,
): Generator<Result> {
  // The kernel does not look inside comments, where git may have left a marker too.
  const kernel = mayHoldMarkers(text) ? undefined : kernelFor(text.length);
  const fast = kernel && new FastReader(kernel, text, options.editing ?? false);
  let full: GameReader | undefined;
  for (let offset = 0; !isAtEnd(text, offset);) {
    const visitor = newVisitor();
    const end = fast?.read(offset, visitor);
    if (end) {
      offset = end.end;
      yield visitor.end(end);
      continue;
    }
    full ??= new GameReader(text);
    if (full.offset !== offset) full.skipTo(offset);
    const source = full.next();
    offset = full.offset;
    for (const problem of full.problems.splice(0)) onStray?.(problem);
    if (!source) return;
    const game = playGame(text, source);
    yield visitGame(game, problemsOf(game, options).map(withoutFixes), visitor);
  }
}
