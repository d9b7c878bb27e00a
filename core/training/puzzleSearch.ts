// The short way to ask for puzzles: `fork 1200..1600`. The filters of the search box work beside it.
import { PUZZLE_RATING_TAG, THEMES_TAG } from '../chess/positions/tags';
import { AskedName } from '../database/askedName';
import type { Term } from '../database/searchBox';
import type { GameTable } from '../database/table';
import type { Refusal } from '../language/contract';
import { t } from '../text/l10n';
import { quoted, shortened } from '../text/printable';
import type { Work } from '../work/work';

const RATINGS = /^(\d*)(?:\.\.|[-–])(\d*)$/;
/** How far from a single rating the puzzles may be. */
const NEAR = 100;
/** Room for all of lichess's. */
const LONGEST_THEME_LIST = 1500;

export function* themesIn(tables: readonly GameTable[]): Work<string[]> {
  const themes = new Set<string>();
  for (const table of tables.filter(({ data }) => data.tagNames.includes(THEMES_TAG))) {
    for (const value of table.usesOf([THEMES_TAG]).keys())
      for (const theme of value.match(/[^\s,]+/g) ?? []) themes.add(theme);
    yield;
  }
  return [...themes].sort();
}

function ratingsIn(word: string): string | undefined {
  if (/^\d{3,4}$/.test(word)) return `${Number(word) - NEAR}..${Number(word) + NEAR}`;
  return RATINGS.test(word) ? word.replace(RATINGS, '$1..$2') : undefined;
}

/** Where no puzzle has themes, a bare word stays a player or an event. */
export function withPuzzleWords(terms: readonly Term[], themes: readonly string[]): Term[] | Refusal {
  const read: Term[] = [];
  for (const term of terms) {
    const { name, text, isNegated } = term;
    const ratings = ratingsIn(text);
    if (name !== 'word' || (!ratings && themes.length === 0)) {
      read.push(term);
      continue;
    }
    const unknown = new AskedName(text).alternatives.find(
      (each) => !themes.some((theme) => each.fitsValue(theme)),
    );
    if (!ratings && unknown) {
      const known = shortened(themes.join(', '), LONGEST_THEME_LIST);
      return { refusal: t('{0} is no theme. The puzzles have these: {1}', quoted(unknown.text), known) };
    }
    read.push({
      name: 'tag',
      text: ratings ? `${PUZZLE_RATING_TAG}=${ratings}` : `${THEMES_TAG}=${text}`,
      isNegated,
    });
  }
  return read;
}
