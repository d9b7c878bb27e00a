// Games that the laws make a draw, whatever the players did or wrote down next.
import type { Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { t } from '../../../text/l10n';
import { automaticDraw } from '../../rules/automaticDraws';
import { hasMatingMaterial } from '../../rules/material';
import { sideName } from '../../rules/names';
import { BLACK, WHITE, type Colour } from '../../rules/piece';
import type { Position } from '../../rules/position';
import type { PgnGame } from '../game';
import { positionIn } from '../play/replay';
import { findTag } from '../syntax/tags';
import { lawsOf } from '../tags/laws';
import { isUnknown } from '../tags/unknown';
import { setResult, taggedResult, writtenResult } from './result';

const DRAW = '1/2-1/2';
/** The standard's "time forfeit", chess.com's "won on time", and their like. */
const ON_TIME = /\btime[-_ ]?(?:forfeit|out)\b|\b(?:on|of) time\b|^time$/;

/** The winner according to the result, if that side lacks the material to mate. */
export function winnerWithoutMaterial(last: Position, result: string | undefined): Colour | undefined {
  const winner = result === '1-0' ? WHITE : result === '0-1' ? BLACK : undefined;
  return winner === undefined || hasMatingMaterial(last, winner) ? undefined : winner;
}

export function impossibleWin(game: PgnGame): Problem | undefined {
  const { main, tags } = game;
  if (!main.isReached || main.played < main.nodes.length) return undefined;
  const winner = winnerWithoutMaterial(
    positionIn(main, main.played),
    writtenResult(game) ?? taggedResult(game),
  );
  const place = main.close ?? findTag(tags, 'Result');
  if (winner === undefined || !place) return undefined;
  const termination = findTag(tags, 'Termination')?.value.trim().toLowerCase() ?? '';
  const side = sideName(winner);
  if (ON_TIME.test(termination)) {
    const message = t('{0} has no material to mate, and so cannot win on time: the game is drawn', side);
    return problemAt(place, 'warning', 'impossible-win', message, setResult(game, DRAW));
  }
  if (!isUnknown(termination) && termination !== 'normal') return undefined;
  const message = t(
    '{0} wins without the material to mate. Correct the result, or give the reason in a Termination tag',
    side,
  );
  return problemAt(place, 'warning', 'impossible-win', message);
}

/** The first move after a draw that needs no claim or, if there is none, a result that ignores the draw. */
export function ignoredDraw(game: PgnGame): Problem | undefined {
  const { main, setup, tags } = game;
  const moves = main.nodes.slice(0, main.played).map(({ move }) => move);
  const draw = setup.start && automaticDraw(setup.start, moves, lawsOf(tags));
  if (!draw) return undefined;
  const isFivefold = draw.rule === 'fivefold';
  const code = isFivefold ? 'fivefold-repetition' : 'seventy-five-moves';
  if (draw.plies < main.played) {
    const message = isFivefold
      ? t('The game was drawn before this move: the same position had come five times')
      : t('The game was drawn before this move: each side had made 75 moves with no capture or pawn move');
    return problemAt(main.nodes[draw.plies].token, 'warning', code, message);
  }
  const result = writtenResult(game) ?? taggedResult(game);
  const place = main.close ?? findTag(tags, 'Result');
  if (main.played < main.nodes.length || !place || (result !== '1-0' && result !== '0-1')) return undefined;
  const message = isFivefold
    ? t('The result is given as {0}, but the game is drawn: the same position has come five times', result)
    : t(
        'The result is given as {0}, but the game is drawn: each side has made 75 moves with no capture or pawn move',
        result,
      );
  return problemAt(place, 'warning', code, message, setResult(game, DRAW));
}
