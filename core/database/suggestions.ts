// For a name that no game has, the nearest that some do.
import { OPENING_TAGS_TAG, THEMES_TAG, itemsOf } from '../chess/positions/tags';
import { copyOf } from '../text/copies';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { rangeIn, type AskedName } from './askedName';
import { alternativesOf } from './filters/names';
import type { NameFilter, Query } from './filters/types';
import { editDistance, wordsOf } from './names';
import type { GameTable } from './table';
import { nameTest } from './tagFits';

const MOST_SUGGESTED = 3;
const MOST_KEPT = 1000;
const MOST_KNOWN_FAR = 1_000_000;
const LIST_TAGS = [THEMES_TAG, OPENING_TAGS_TAG].map((name) => name.toLowerCase());

/** Infinity unless some word is near. A word that is not counts as all its letters. */
function distanceOf(value: string, { words: asked }: AskedName): number {
  const words = wordsOf(value);
  const distances = asked.map(({ plain: letters, isPrefix }) => {
    const allowed = Math.ceil(letters.length / 3);
    const edits = words.map((word) => {
      if (word.startsWith(letters)) return word === letters ? 0 : 1;
      const compared = isPrefix ? word.slice(0, letters.length + 1) : word;
      return Math.abs(compared.length - letters.length) > allowed
        ? Infinity
        : editDistance(letters, compared);
    });
    const least = edits.reduce((a, b) => Math.min(a, b), Infinity);
    return least <= allowed && least < letters.length ? least : undefined;
  });
  if (distances.every((each) => each === undefined)) return Infinity;
  return distances.reduce((sum: number, each, at) => sum + (each ?? asked[at].plain.length), 0);
}

/** With how many games have each. Of a tag that is a list, the items. */
function valuesIn(table: GameTable, { tags }: NameFilter, far: ReadonlySet<string>): [string, number][] {
  const uses = [...table.usesOf(tags, undefined, (tag) => !far.has(table.textOf(tag)))];
  if (!LIST_TAGS.includes(tags[0].toLowerCase())) return uses;
  return uses.flatMap(([value, games]) => itemsOf(value).map((item): [string, number] => [item, games]));
}

/** Those of the values that are nearest to what was asked, if any is near. */
export function nearestTo(asked: AskedName, values: readonly string[]): string[] {
  const distances = values.map((value) => distanceOf(value, asked));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return values.filter((_, at) => distances[at] === least && least < Infinity).slice(0, MOST_SUGGESTED);
}

interface NameCandidate {
  readonly distance: number;
  games: number;
}

interface Neighbours {
  near: Map<string, NameCandidate>;
  /** Most values come again in table after table, and are measured once. */
  readonly far: Set<string>;
}

export class Suggestions {
  /** For each name that has not been met. */
  private readonly unmet: Map<NameFilter, Neighbours>;

  constructor({ names, excluded }: Query) {
    const all = [...names, ...excluded.flatMap((each) => each.names)].flatMap(alternativesOf);
    this.unmet = new Map(all.map((name) => [name, { near: new Map(), far: new Set() }]));
  }

  /** Nothing is suggested for the names that the table has. */
  lookIn(table: GameTable): void {
    for (const name of this.unmet.keys()) {
      const holds = nameTest(table, name);
      if (holds && table.columns.white.some((_, game) => holds(game))) this.unmet.delete(name);
    }
  }

  /** Takes the table's values that are near a name not met so far. */
  add(table: GameTable): void {
    for (const [name, neighbours] of this.unmet) {
      const { near, far } = neighbours;
      for (const [value, games] of rangeIn(name.text) ? [] : valuesIn(table, name, far)) {
        const candidate = near.get(value) ?? { distance: distanceOf(value, name.asked), games: 0 };
        candidate.games += games;
        if (candidate.distance < Infinity) near.set(copyOf(value), candidate);
        else if (far.size < MOST_KNOWN_FAR) far.add(copyOf(value));
      }
      if (near.size > 2 * MOST_KEPT) neighbours.near = new Map(ranked(near).slice(0, MOST_KEPT));
    }
  }

  sentences(): string[] {
    return [...this.unmet].map(([{ tags, text }, { near }]) => {
      const missing = t('No game has {0} as {1}.', quoted(text), tags.join(t(' or ')));
      const nearest = ranked(near).slice(0, MOST_SUGGESTED);
      const list = nearest.map(([value]) => quoted(value)).join(', ');
      return nearest.length > 0 ? `${missing} ${t('The nearest: {0}.', list)}` : missing;
    });
  }
}

function ranked(near: ReadonlyMap<string, NameCandidate>): [string, NameCandidate][] {
  return [...near].sort(([, a], [, b]) => a.distance - b.distance || b.games - a.games);
}
