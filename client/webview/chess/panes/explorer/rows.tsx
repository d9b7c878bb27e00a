// The explorer's two kinds of row.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { MoveStatistics, Outcomes } from '../../../../../core/database/explorer';
import type { ListedGame } from '../../../../../server/src/protocol/database';
import { Button } from '../../../buttons';
import { gameCount, numeral } from '../../../database/coverage';

/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 16;

/** The percentages of wins, draws and losses: for the player that the search names, or else for White. */
function sharesOf({ white, draws, black, wins = white, losses = black }: Outcomes): number[] {
  const finished = white + draws + black;
  return finished === 0 ? [] : [wins, draws, losses].map((games) => (100 * games) / finished);
}

export function scoreText(outcomes: Outcomes): string {
  const [won, drawn] = sharesOf(outcomes);
  return won === undefined ? '' : t('{0}%', Math.round(won + drawn / 2));
}

function moveLabel(move: MoveStatistics): string {
  const { san, games, white, draws, black, wins, losses = 0, rating, lastYear } = move;
  const outcomes =
    wins === undefined
      ? t('White won {0}, {1} drawn, Black won {2}', white, draws, black)
      : t('{0} won, {1} drawn, {2} lost', wins, draws, losses);
  const rest = [rating && t('Average rating {0}', rating), lastYear && t('Last played in {0}', lastYear)];
  return [`${san}: ${gameCount(games)}`, outcomes, ...rest].filter(Boolean).join('. ');
}

export function MoveHeadings(): VNode {
  return (
    <div class="explored-move quiet" aria-hidden="true">
      <span>{t('Move')}</span>
      <span class="figure">{t('Games')}</span>
      <span class="figure">{t('Score')}</span>
      <span />
      <span class="figure rating">{t('Elo')}</span>
      <span class="figure year">{t('Last')}</span>
    </div>
  );
}

export function MoveRow({ move, onPress }: { move: MoveStatistics; onPress(): unknown }): VNode {
  const kinds = move.wins === undefined ? ['white', 'drawn', 'black'] : ['won', 'drawn', 'lost'];
  return (
    <Button class="explored-move" label={moveLabel(move)} onPress={onPress}>
      <strong>{move.san}</strong>
      <span class="figure games-played">{numeral(move.games)}</span>
      <span class="figure score">{scoreText(move)}</span>
      <span class="score-bar">
        {sharesOf(move).map((share, at) => (
          <span class={kinds[at]} style={{ width: `${share}%` }}>
            {share >= LEAST_LABELLED_PERCENT && Math.round(share)}
          </span>
        ))}
      </span>
      <span class="figure rating quiet">{move.rating}</span>
      <span class="figure year quiet">{move.lastYear}</span>
    </Button>
  );
}

export function NotableGameRow({ game, onPress }: { game: ListedGame; onPress(): unknown }): VNode {
  const { white, black, whiteRating, blackRating, result, event, date, fileName } = game;
  const title = white || black ? `${white || '?'} – ${black || '?'}` : event || fileName;
  const ratings = whiteRating || blackRating ? `${whiteRating || '?'} – ${blackRating || '?'}` : '';
  const label = [...new Set([title, ratings, result, event, date, fileName])].filter(Boolean).join(' · ');
  return (
    <Button class="notable-game" label={label} onPress={onPress}>
      <span class="clipped">{title}</span>
      <span class="figure">{result.replaceAll('1/2', '½')}</span>
      <span class="figure quiet">{date.slice(0, 4)}</span>
    </Button>
  );
}
