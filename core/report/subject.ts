// Whom or what a report is about. A name must fit exactly one.
import { AskedName, NO_FIT, isPlayerTag } from '../database/askedName';
import { alternativesOf } from '../database/filters/names';
import type { Filter, NameFilter } from '../database/filters/types';
import { hasAny } from '../database/flags';
import { isTeam, peopleAmong, type Person } from '../database/people';
import type { SelectedTable } from '../database/selection';
import { fitsIn } from '../database/tagFits';
import type { Refusal } from '../language/contract';
import { copyOf } from '../text/copies';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import type { Work } from '../work/work';

const MOST_CANDIDATES = 20;

export interface Candidate {
  readonly name: string;
  readonly games: number;
  /** In place of the filter that fits several, these pick this one. */
  readonly filters: readonly Filter[];
}

export interface ReportRefusal extends Refusal {
  readonly reason: 'nothing' | 'several' | 'tooMany';
  readonly candidates?: readonly Candidate[];
}

export function noGames(): ReportRefusal {
  return { refusal: t('No game passes these filters.'), reason: 'nothing' };
}

export function tooManyGames(most: number): ReportRefusal {
  return { refusal: t('Such a report takes at most {0} games: give a period.', most), reason: 'tooMany' };
}

/** `all` are in the order in which to offer them. */
export function severalOf(sentence: string, all: readonly Candidate[]): ReportRefusal {
  const rest = all.length > MOST_CANDIDATES ? ` ${t('These are the first {0}.', MOST_CANDIDATES)}` : '';
  return { refusal: sentence + rest, reason: 'several', candidates: all.slice(0, MOST_CANDIDATES) };
}

/** The value of a filter that fits just these. */
export function exactly(values: readonly string[]): string {
  return values.map((value) => `=${value.trim()}`).join('|');
}

/** The values of those tags that fit the name in the selected games, and how often each stands. */
export function* valuesFitting(
  asked: AskedName,
  tags: readonly string[],
  selected: readonly SelectedTable[],
): Work<Map<string, number>> {
  const values = new Map<string, number>();
  for (const { table, flags } of selected) {
    const fits = hasAny(flags) && fitsIn(table, asked, isPlayerTag(tags[0]));
    for (const [value, games] of fits ? table.usesOf(tags, flags, fits) : [])
      values.set(copyOf(value), games + (values.get(value) ?? 0));
    yield;
  }
  return values;
}

/** The shortest name that fits all of a person's spellings and none of the others. */
function nameOfOnly({ spellings }: Person, all: readonly string[]): string {
  const isOnly = (name: string): boolean => {
    const asked = new AskedName(name);
    return all.every((each) => (asked.fitOfPlayer(each) !== NO_FIT) === spellings.includes(each));
  };
  return spellings.find((name) => !/^\s*[-=]|[|*]/.test(name) && isOnly(name)) ?? exactly(spellings);
}

/**
 * The spellings of the player's name, the most used first. `one|other` says that both are that player. A team is not
 * one of its members.
 */
export function* playerNamedBy(
  filter: NameFilter,
  selected: readonly SelectedTable[],
): Work<string[] | ReportRefusal> {
  const all = yield* valuesFitting(filter.asked, filter.tags, selected);
  const singles = [...all].filter(([name]) => !isTeam(name));
  const uses = singles.length > 0 && !isTeam(filter.text) ? new Map(singles) : all;
  for (const { text, asked } of alternativesOf(filter)) {
    const fitting = new Map([...uses].filter(([name]) => asked.fitOfPlayer(name) !== NO_FIT));
    const people = peopleAmong(fitting);
    if (people.length < 2) continue;
    const candidates = people.map((person, at) => {
      const only = at < MOST_CANDIDATES ? nameOfOnly(person, [...fitting.keys()]) : '';
      return { name: person.name, games: person.games, filters: [{ name: filter.name, text: only }] };
    });
    return severalOf(t('{0} fits {1} people. Choose one.', quoted(text), people.length), candidates);
  }
  return uses.size === 0 ? noGames() : [...uses].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}
