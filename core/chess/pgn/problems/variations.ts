// Variations that start with a move which is given there already.
import type { Fix, Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { textOf } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { joinVariations } from '../edit/joinVariations';
import type { PgnGame } from '../game';
import type { Line, Place } from '../syntax/lines';

/** Adds each variation's first move to `firstMoves`, including nested variations that replace that move. */
function firstMovesOf(variations: readonly Line[], firstMoves: Place[]): Place[] {
  for (const line of variations) {
    if (line.played > 0) firstMoves.push({ line, at: 0 });
    if (line.nodes.length > 0) firstMovesOf(line.nodes[0].variations, firstMoves);
  }
  return firstMoves;
}

/** `canEdit` is asked once all problems are known. */
export function duplicateVariations(
  game: PgnGame,
  canEdit: () => boolean,
  report: (problem: Problem) => void,
): void {
  const moveAt = ({ line, at }: Place): number => line.nodes[at].move;
  for (const line of game.lines) {
    for (let at = line.parent ? 1 : 0; at < line.played; at++) {
      const { variations } = line.nodes[at];
      if (variations.length === 0) continue;
      // Nearly every move has one variation, which starts with another move and has none in its place.
      const only = variations.length === 1 ? variations[0].nodes.at(0) : undefined;
      if (only && only.move !== line.nodes[at].move && only.variations.length === 0) continue;
      // Annotators repeat a game's last move to show how it would have gone on.
      const isLast = line === game.main && at === line.nodes.length - 1;
      const choices = firstMovesOf(variations, isLast ? [] : [{ line, at }]);
      for (const repeated of choices) {
        const kept = choices.find((each) => moveAt(each) === moveAt(repeated)) ?? repeated;
        if (kept === repeated) continue;
        const { token } = repeated.line.nodes[0];
        const message = t('{0} is given here already', textOf(game.text, token));
        const fixes = (): Fix[] =>
          canEdit() ? [{ title: t('Merge the two lines'), edits: joinVariations(game, kept, repeated) }] : [];
        report({ ...problemAt(token, 'hint', 'duplicate-variation', message), fixes });
      }
    }
  }
}
