// Reads one chess game, in either notation, into what the `chess` command prints.
import type { ChessStep } from '../../core/chess/step';
import type { Options, Problem } from '../../core/language';
import { readMoveFile } from '../../core/movefile/reader';
import { MoveFileStep } from '../../core/movefile/step';
import { EXIT } from '../failure';
import { FILE_START, type Excerpt } from '../io/chunks';
import { readText } from '../io/input';

export interface Replay {
  readonly excerpt: Excerpt;
  readonly start: ChessStep;
  /** The errors that decide the exit code, and the warnings. */
  readonly problems: readonly Problem[];
  /** A fault of form: then this line is all that is printed. */
  readonly headline?: string;
  /** The move after the last step. */
  readonly invalidMove?: Problem;
  readonly exitCode: number;
}

export function replayMoveFile(path: string, options: Options): Replay {
  const text = readText(path);
  const file = readMoveFile(text, options, 'run');
  const { fault, invalidMove } = file;
  const common = { excerpt: { text, origin: FILE_START }, start: new MoveFileStep(file, 0) };
  if (fault)
    return { ...common, problems: [fault.problem], headline: fault.headline, exitCode: EXIT[fault.kind] };
  const problems = file.problems.filter(({ severity }) => severity !== 'hint');
  return { ...common, problems, invalidMove, exitCode: invalidMove ? EXIT.invalid : EXIT.ok };
}
