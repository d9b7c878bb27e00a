// The short way to ask for puzzles: `fork 1200..1600`. The filters of the search box work beside it.
import { PUZZLE_RATING_TAG, THEMES_TAG, itemsOf } from '../chess/positions/tags';
import { AskedName, rangeIn } from '../database/askedName';
import type { Term } from '../database/searchBox';
import { nearestTo } from '../database/suggestions';
import type { GameTable } from '../database/table';
import type { Refusal } from '../language/contract';
import { t } from '../text/l10n';
import { quoted, shortened } from '../text/printable';
import { memo } from '../work/memo';
import type { Work } from '../work/work';

const RATINGS = /^(\d*)(?:\.\.|[-–])(\d*)$/;
/** How far from a single rating the puzzles may be. */
const NEAR = 100;
/** Room for all of lichess's. */
const LONGEST_THEME_LIST = 1500;
/** Enough for `mate in 1|mate in 2|mate in 3`. */
const MOST_WORDS_JOINED = 8;

const themesOf = memo((table: GameTable) => new Set([...table.usesOf([THEMES_TAG]).keys()].flatMap(itemsOf)));

export function* themesIn(tables: readonly GameTable[]): Work<string[]> {
  const themes = new Set<string>();
  for (const table of tables.filter(({ data }) => data.tagNames.includes(THEMES_TAG))) {
    for (const theme of themesOf(table)) themes.add(theme);
    yield;
  }
  return [...themes].sort();
}

function ratingsIn(word: string): string | undefined {
  if (/^\d{3,4}$/.test(word)) return `${Number(word) - NEAR}..${Number(word) + NEAR}`;
  return RATINGS.test(word) ? word.replace(RATINGS, '$1..$2') : undefined;
}

/** The first of its alternatives that is no theme. */
function unknownIn(text: string, themes: readonly string[]): string | undefined {
  return new AskedName(text).alternatives.find((each) => !themes.some((theme) => each.fitsValue(theme)))
    ?.text;
}

/** The bare words from `start` on that may be one theme, the most first. */
function phrasesAt(terms: readonly Term[], start: number): string[][] {
  const words = [terms[start].text];
  for (const { followsOn, text } of terms.slice(start + 1, start + MOST_WORDS_JOINED)) {
    if (!followsOn || ratingsIn(text)) break;
    words.push(text);
  }
  return words.map((_, dropped) => words.slice(0, words.length - dropped));
}

/** lichess writes `mate in 2` as `mateIn2`. */
function joined(words: readonly string[]): string {
  return words.join('').replace(/[\s_-]/g, '');
}

function themeAt(
  terms: readonly Term[],
  start: number,
  themes: readonly string[],
): { readonly text: string; readonly words: number } | undefined {
  const readings = phrasesAt(terms, start).map((words) => ({ text: joined(words), words: words.length }));
  return [...readings, { text: terms[start].text, words: 1 }].find(({ text }) => !unknownIn(text, themes));
}

function whyNoTheme(terms: readonly Term[], start: number, themes: readonly string[]): Refusal {
  const word = unknownIn(terms[start].text, themes) ?? terms[start].text;
  const phrases = phrasesAt(terms, start).filter(({ length }) => length > 1);
  for (const words of [...phrases, [word]]) {
    const nearest = nearestTo(new AskedName(joined(words)), themes).map((theme) => quoted(theme));
    if (nearest.length > 0)
      return {
        refusal: `${t('{0} is no theme.', quoted(words.join(' ')))} ${t('The nearest: {0}.', nearest.join(', '))}`,
      };
  }
  const known = shortened(themes.join(', '), LONGEST_THEME_LIST);
  return { refusal: `${t('{0} is no theme.', quoted(word))} ${t('The puzzles have these: {0}', known)}` };
}

/** Whether some bare word is a theme or a range. One number alone may as well be a year. */
export function hasPuzzleWord(terms: readonly Term[], themes: readonly string[]): boolean {
  return (
    themes.length > 0 &&
    terms.some(({ name, text }, at) => name === 'word' && (rangeIn(text) ?? themeAt(terms, at, themes)))
  );
}

/** Where no puzzle has themes, a bare word stays a player or an event. */
export function withPuzzleWords(terms: readonly Term[], themes: readonly string[]): Term[] | Refusal {
  const read: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const { name, text, isNegated } = terms[at];
    const ratings = ratingsIn(text);
    if (name !== 'word' || (!ratings && themes.length === 0)) {
      read.push(terms[at]);
    } else if (ratings) {
      read.push({ name: 'tag', text: `${PUZZLE_RATING_TAG}=${ratings}`, isNegated });
    } else {
      const theme = themeAt(terms, at, themes);
      if (!theme) return whyNoTheme(terms, at, themes);
      read.push({ name: 'tag', text: `${THEMES_TAG}=${theme.text}`, isNegated });
      at += theme.words - 1;
    }
  }
  return read;
}
