// How a page names itself and its games.
import { chapterName, shortTag, taggedSide, title } from '../pgn/header';
import { START_FEN } from '../rules/fen';
import { BLACK } from '../rules/piece';
import type { BookGame } from './bookGame';

/** The study or event that all the games share, if any. */
export function sharedEvent(games: readonly BookGame[]): string | undefined {
  const names = new Set(games.map((game) => shortTag(game, 'StudyName') ?? shortTag(game, 'Event')));
  return names.size === 1 ? [...names][0] : sharedStudy([...names]);
}

/** An older export from lichess has only an event, as "Study: Chapter". */
function sharedStudy(events: readonly (string | undefined)[]): string | undefined {
  const parts = events[0]?.split(': ') ?? [];
  const studies = parts.slice(1).map((_, at) => parts.slice(0, at + 1).join(': '));
  return studies.findLast((study) => events.every((event) => event?.startsWith(`${study}: `)));
}

/** The game's headings, the most informative first, without what the page's title already says. */
export function namesOf(game: Pick<BookGame, 'tags'>, pageTitle?: string): string[] {
  const chapter = chapterName(game);
  const event = shortTag(game, 'Event');
  // An online game's site is an address, which is of no use on paper.
  const site = shortTag(game, 'Site')?.replace(/^https?:.*/, '');
  const year = /^\d{4}/.exec(shortTag(game, 'Date') ?? '')?.[0];
  // lichess repeats a chapter's name in its event.
  const isRepeat = (name?: string): boolean =>
    name === pageTitle || (name === event && chapter !== undefined && event?.endsWith(chapter) === true);
  const withoutStudy = (name?: string): string | undefined =>
    pageTitle && name?.startsWith(`${pageTitle}: `) ? name.slice(pageTitle.length + 2) : name;
  const names = [title(game), event].filter((name) => !isRepeat(name)).map(withoutStudy);
  const isNews = (word: string = ''): boolean => word !== '' && !names.some((name) => name?.includes(word));
  const placeAndYear = [site, year].filter(isNews).join(' ');
  const known = [chapter, ...names].flatMap((name) => name || []);
  // A year alone names nothing: New Game writes the date into every game.
  return [...new Set(known.length > 0 && placeAndYear ? [...known, placeAndYear] : known)];
}

export function facesBlack(game: Pick<BookGame, 'tags'>): boolean {
  return taggedSide(game) === BLACK;
}

export function isSetUp({ start }: BookGame): boolean {
  return start !== undefined && start.fen !== START_FEN;
}
