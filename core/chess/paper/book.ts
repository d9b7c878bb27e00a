// Games as the chapters of a book.
import { t } from '../../text/l10n';
import { escapeHtml } from '../../text/printable';
import { CREDIT } from '../steps/diagram';
import type { BookGame, BookItem } from './bookGame';
import { facesBlack, isSetUp, namesOf } from './headings';
import { errorParagraph, positionData, typeset } from './typesetter';

/** The game's items, with a first diagram added if it starts from a set-up position. */
function itemsOf(game: BookGame): readonly BookItem[] {
  const { start, items } = game;
  const isDrawn = items.some((item) => item.kind === 'diagram' && item.position === start);
  return start && isSetUp(game) && !isDrawn ? [{ kind: 'diagram', position: start }, ...items] : items;
}

function header(names: readonly string[]): string {
  const [name, ...details] = names.map(escapeHtml);
  if (!name) return '';
  return `<header><h2>${name}</h2>${details.length > 0 ? `<p>${details.join(' · ')}</p>` : ''}</header>`;
}

function chapter(game: BookGame, names: readonly string[], isFlipped: boolean): string {
  const flipped = isFlipped || facesBlack(game);
  const start = game.start ? ` ${positionData(game.start)}` : '';
  return [
    `<article${start}${flipped ? ' data-flipped' : ''}>${header(names)}`,
    typeset(itemsOf(game), game.result, { flipped }),
    `${errorParagraph(game)}</article>`,
  ].join('\n');
}

/** The empty board and its buttons, which the page's script brings to life. */
function boardPanel(): string {
  const controls = [
    ['first', t('First move (Home)'), 'M4 3v10M12 3L7 8l5 5'],
    ['previous', t('Previous move (Left arrow)'), 'M10.5 3l-5 5 5 5'],
    ['next', t('Next move (Right arrow)'), 'M5.5 3l5 5-5 5'],
    ['last', t('Last move (End)'), 'M12 3v10M4 3l5 5-5 5'],
    ['flip', t('Flip the board (F)'), 'M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3'],
  ];
  const buttons = controls.map(
    ([name, label, outline]) =>
      `<button name="${name}" title="${escapeHtml(label)}"><svg viewBox="0 0 16 16"><path d="${outline}"/></svg></button>`,
  );
  return `<aside hidden><img alt=""><nav>${buttons.join('')}</nav></aside>`;
}

export function book(games: readonly BookGame[], title: string, flipped: boolean): string {
  const isAlone = games.length === 1;
  const chapters = games.map((game, index) => {
    const names = namesOf(game, isAlone ? undefined : title);
    if (names.length === 0) names.push(isAlone ? title : t('Game {0}', index + 1));
    return chapter(game, names, flipped);
  });
  return [
    `<div class="book">${boardPanel()}<main>${isAlone ? '' : `<h1>${escapeHtml(title)}</h1>`}`,
    `<div class="columns">${chapters.join('\n')}<footer>${CREDIT}</footer></div></main></div>`,
  ].join('\n');
}
