// The error at which a line stops, with the repairs that its other moves suggest.
import type { Fix, Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { textOf } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { withRepairs } from '../../repair/fixes';
import { likeliestGaps } from '../../repair/missingSide';
import type { NumberingGap } from '../../repair/scoresheet';
import { sideName } from '../../rules/names';
import { moverAt, moveNumberAt } from '../../rules/san';
import { plyAt, type PgnGame } from '../game';
import { gapIn, placeholdersBefore } from '../repair/gaps';
import { repairWriterFor } from '../repair/writer';
import { secondPartFix } from '../repair/secondPart';
import type { Line } from '../syntax/lines';
import { unplayableProblem } from './unplayable';

export const MISSING_MOVE = 'missing-move';

/** A whole missing move pair is blamed only this close to the error. Further back, it may be just a skipped number. */
const PLIES_TO_BLAME_A_PAIR = 6;

/** The places in the line at which the move may be missing: two, if the later moves do not tell whose it is. */
function placesOf(game: PgnGame, line: Line, gap: NumberingGap): readonly number[] {
  if (gap.length > 1 || gap.places.length !== 2) return gap.places;
  const { scoresheet } = repairWriterFor(game, line, gap);
  const first = line.played - scoresheet.played.length;
  const places = scoresheet.gap?.places ?? [];
  return places.some((at) => at < 0) ? gap.places : likeliestGaps(scoresheet, places).map((at) => first + at);
}

function missingMove(game: PgnGame, line: Line, gap: NumberingGap): Problem {
  const { length } = gap;
  const places = placesOf(game, line, gap);
  const isMarked = placeholdersBefore(game, line, places[0]).length > 0;
  const isEitherSide = length === 1 && places.length === 2 && !isMarked;
  const at = isEitherSide ? Math.min(...places) : places[0];
  const { token, number } = line.nodes[at];
  const ply = plyAt(game, { line, at });
  const span = placeholdersBefore(game, line, at).at(0) ?? { start: (number ?? token).start, end: token.end };
  const next = textOf(game.text, token);
  if (isEitherSide) {
    const message = t("White's or Black's move {0} is missing: only {1} is written", moveNumberAt(ply), next);
    return problemAt(span, 'error', MISSING_MOVE, message);
  }
  const message =
    length === 1
      ? t("{0}'s move {1} is missing before {2}", sideName(moverAt(ply)), moveNumberAt(ply), next)
      : t('A move of each side is missing before {0}, from move {1} on', next, moveNumberAt(ply));
  return problemAt(span, 'error', MISSING_MOVE, message);
}

export function failedMoveProblem(game: PgnGame, line: Line): Problem {
  const unplayable = unplayableProblem(game, line);
  const gap = gapIn(game, line);
  const isMove = unplayable.code === 'invalid-move' || unplayable.code === 'ambiguous-move';
  const isMissing =
    gap && isMove && (gap.length === 1 || line.played - gap.places[0] <= PLIES_TO_BLAME_A_PAIR);
  const problem = isMissing ? missingMove(game, line, gap) : unplayable;
  let known: Fix[] | undefined;
  const fixes = (): Fix[] => {
    const writer = repairWriterFor(game, line, gap);
    const secondPart = problem.code === 'invalid-move' && line === game.main && secondPartFix(game, writer);
    return withRepairs(writer, [...(problem.fixes?.() ?? []), ...(secondPart ? [secondPart] : [])]);
  };
  return { ...problem, fixes: () => (known ??= fixes()) };
}
