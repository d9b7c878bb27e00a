// Notes shown with a search's results: which people a name matched, and which games were left out.
import { copyOf } from '../text/copies';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { NO_FIT, isPlayerTag } from './askedName';
import { alternativesOf } from './filters/names';
import type { NameFilter, Query } from './filters/types';
import { UNREADABLE_DATE, gamesWith, hasAny } from './flags';
import { peopleAmong, type Person } from './people';
import type { SelectedTable } from './selection';
import { isUnreadableDate } from './tagValues';

const MOST_PEOPLE_NAMED = 5;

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
