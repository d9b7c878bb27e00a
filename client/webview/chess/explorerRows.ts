// The explorer's two kinds of row.
import { t } from '@vscode/l10n';
import type { MoveStatistics, Outcomes } from '../../../core/database/explorer';
import type { ListedGame } from '../../../server/src/database/protocol';
import { gameCount, numeral } from '../database/coverage';
import { html } from '../dom';

/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 16;

/** Those of the player that the search names, or else White's. */
function sharesOf({ white, draws, black, wins = white, losses = black }: Outcomes): number[] {
  const finished = white + draws + black;
  return finished === 0 ? [] : [wins, draws, losses].map((games) => (100 * games) / finished);
}

export function scoreText(outcomes: Outcomes): string {
  const [won, drawn] = sharesOf(outcomes);
  return won === undefined ? '' : t('{0}%', Math.round(won + drawn / 2));
}

function barOf(outcomes: Outcomes): HTMLElement {
  const kinds = outcomes.wins === undefined ? ['white', 'drawn', 'black'] : ['won', 'drawn', 'lost'];
  const parts = sharesOf(outcomes).map((share, at) =>
    html(
      'span',
      { class: kinds[at], style: `width: ${share}%` },
      share < LEAST_LABELLED_PERCENT ? '' : String(Math.round(share)),
    ),
  );
  return html('span', { class: 'score-bar' }, ...parts);
}

export function headingCells(): HTMLElement[] {
  return [
    html('span', {}, t('Move')),
    html('span', { class: 'figure' }, t('Games')),
    html('span', { class: 'figure' }, t('Score')),
    html('span'),
    html('span', { class: 'figure rating' }, t('Elo')),
    html('span', { class: 'figure year' }, t('Last')),
  ];
}

export function moveCells(move: MoveStatistics): HTMLElement[] {
  return [
    html('strong', {}, move.san),
    html('span', { class: 'figure games-played' }, numeral(move.games)),
    html('span', { class: 'figure score' }, scoreText(move)),
    barOf(move),
    html('span', { class: 'figure rating quiet' }, String(move.rating ?? '')),
    html('span', { class: 'figure year quiet' }, String(move.lastYear ?? '')),
  ];
}

export function moveLabel({
  san,
  games,
  white,
  draws,
  black,
  wins,
  losses = 0,
  rating,
  lastYear,
}: MoveStatistics): string {
  const outcomes =
    wins === undefined
      ? t('White won {0}, {1} drawn, Black won {2}', white, draws, black)
      : t('{0} won, {1} drawn, {2} lost', wins, draws, losses);
  const rest = [rating && t('Average rating {0}', rating), lastYear && t('Last played in {0}', lastYear)];
  return [`${san}: ${gameCount(games)}`, outcomes, ...rest].filter(Boolean).join('. ');
}

function titleOf({ white, black, event, fileName }: ListedGame): string {
  return white || black ? `${white || '?'} – ${black || '?'}` : event || fileName;
}

export function gameCells(game: ListedGame): HTMLElement[] {
  return [
    html('span', { class: 'clipped' }, titleOf(game)),
    html('span', { class: 'figure' }, game.result.replaceAll('1/2', '½')),
    html('span', { class: 'figure quiet' }, game.date.slice(0, 4)),
  ];
}

export function gameLabel(game: ListedGame): string {
  const { whiteRating, blackRating, result, event, date, fileName } = game;
  const ratings = whiteRating || blackRating ? `${whiteRating || '?'} – ${blackRating || '?'}` : '';
  return [...new Set([titleOf(game), ratings, result, event, date, fileName])].filter(Boolean).join(' · ');
}
