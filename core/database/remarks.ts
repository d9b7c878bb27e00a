// Notes shown with a search's results: which people a name matched, and which games were left out.
import { copyOf } from '../text/copies';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { AskedName, NAMESAKES_NUMBER, NO_FIT, isPlayerTag } from './askedName';
import { alternativesOf } from './filters/names';
import type { NameFilter, Query } from './filters/types';
import { UNREADABLE_DATE, gamesWith, hasAny } from './flags';
import type { SelectedTable } from './selection';
import { isUnreadableDate } from './tagValues';

const MOST_PEOPLE_NAMED = 5;
/** Grouping spellings into people is quadratic, so only this many are compared. */
const MOST_SPELLINGS_COMPARED = 100;

/** Separates the players of a team, as in `Kasparov & Short`. */
const PARTNERS = /[&/:+]/;

interface Person {
  /** The most used spelling. */
  readonly name: string;
  /**
   * The longest spelling, used for comparing. Once `Li,J` is grouped with `Li, Jun`, it no longer matches `Li, Jie`.
   */
  fullest: string;
  games: number;
}

function mayBeOne(one: string, other: string): boolean {
  if (PARTNERS.test(one) || PARTNERS.test(other)) return false;
  if (NAMESAKES_NUMBER.exec(one)?.[0] !== NAMESAKES_NUMBER.exec(other)?.[0]) return false;
  return new AskedName(one).fitOfPlayer(other) !== NO_FIT || new AskedName(other).fitOfPlayer(one) !== NO_FIT;
}

/** `Short,N` and `Short, Nigel D` are one person. The most games first. */
function peopleAmong(spellings: ReadonlyMap<string, number>): Person[] {
  const people: Person[] = [];
  for (const [at, [name, games]] of [...spellings].sort((a, b) => b[1] - a[1]).entries()) {
    const person = at < MOST_SPELLINGS_COMPARED && people.find(({ fullest }) => mayBeOne(fullest, name));
    if (!person) {
      people.push({ name, fullest: name, games });
      continue;
    }
    person.games += games;
    if (name.length > person.fullest.length) person.fullest = name;
  }
  return people.sort((a, b) => b.games - a.games);
}

function severalPeople({ text }: NameFilter, people: readonly Person[]): string {
  const named = people.slice(0, MOST_PEOPLE_NAMED).map(({ name, games }) => `${quoted(name)} (${games})`);
  const rest = people.length - named.length;
  const list = rest > 0 ? t('{0} and {1} more', named.join(', '), rest) : named.join(', ');
  return t('{0} matches several people. Their games: {1}.', quoted(text), list);
}

export class Remarks {
  /** For each filter on players, the names that it has matched and their games. */
  private readonly matched: ReadonlyMap<NameFilter, Map<string, number>>;
  private undated = 0;
  private unreadableDate = '';

  constructor(private readonly query: Query) {
    const onPlayers = query.names
      .flatMap(alternativesOf)
      .filter(({ tags, text }) => tags.some(isPlayerTag) && text !== '*');
    this.matched = new Map(onPlayers.map((filter) => [filter, new Map()]));
  }

  add({ table, flags }: SelectedTable): void {
    if ((this.matched.size === 0 && this.query.dates.length === 0) || !hasAny(flags)) return;
    for (const [{ tags, asked }, spellings] of this.matched) {
      for (const [name, games] of table.usesOf(tags.filter(isPlayerTag), flags))
        if (asked.fitOfPlayer(name) !== NO_FIT)
          spellings.set(copyOf(name), games + (spellings.get(name) ?? 0));
    }
    const undated = this.query.dates.length > 0 ? gamesWith(flags, UNREADABLE_DATE) : [];
    this.undated += undated.length;
    for (const name of undated.length > 0 ? ['Date', 'UTCDate'] : []) {
      const date = table.textOf(table.tagColumn(name)[undated[0]]);
      if (isUnreadableDate(date)) this.unreadableDate ||= date;
    }
  }

  sentences(): string[] {
    const sentences = [...this.matched].flatMap(([filter, spellings]) => {
      const people = peopleAmong(spellings);
      if (people.length > 1) return severalPeople(filter, people);
      const isGuessed = filter.isGuessed && people.length === 1;
      return isGuessed
        ? t('{0} is taken for the player {1}.', quoted(filter.text), quoted(people[0].name))
        : [];
    });
    const { undated } = this;
    const example = quoted(this.unreadableDate);
    if (undated === 1) sentences.push(t('1 game is left out, since its date {0} does not read.', example));
    if (undated > 1)
      sentences.push(
        t('{0} games are left out, since their dates do not read, such as {1}.', undated, example),
      );
    return sentences;
  }
}
