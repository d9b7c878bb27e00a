import { readMoveFile } from '../../core/chess/movefile/reader';
import { MoveFileStep } from '../../core/chess/movefile/step';
import type { ChessOptions } from '../../core/chess/steps/language';
import { EXIT } from '../../node/files/failure';
import type { Source } from '../../node/files/source';
import { pickGame } from './pickGame';
import type { Notation, ReplayedGame } from './replay';

async function replayMoveFile(
  source: Source,
  options: ChessOptions,
  gameNumber?: number,
): Promise<ReplayedGame> {
  // Not `moveFileLanguage`, which would bring the editor's features into the command's bundle.
  const excerpt = await pickGame(source, { splitter: undefined }, gameNumber);
  const file = readMoveFile(excerpt.text, options, 'run');
  const { fault, invalidMove } = file;
  const common = { excerpt, start: new MoveFileStep(file, 0) };
  if (fault)
    return { ...common, problems: [fault.problem], headline: fault.headline, exitCode: EXIT[fault.kind] };
  const problems = file.problems.filter(({ severity }) => severity !== 'hint');
  return { ...common, problems, invalidMove, exitCode: invalidMove ? EXIT.invalid : EXIT.ok };
}

export const MOVE_FILE: Notation = { id: 'chess', replay: replayMoveFile };
