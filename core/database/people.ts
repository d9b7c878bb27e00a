// Which spellings of a name are one person.
import { AskedName, NAMESAKES_NUMBER, NO_FIT } from './askedName';

/** Grouping spellings into people is quadratic, so only this many are compared. */
const MOST_SPELLINGS_COMPARED = 100;

/** Separates the players of a team, as in `Kasparov & Short`. */
const PARTNERS = /[&/:+]/;

export interface Person {
  /** The most used spelling. */
  readonly name: string;
  readonly spellings: string[];
  /**
   * The longest spelling, used for comparing. Once `Li,J` is grouped with `Li, Jun`, it no longer matches `Li, Jie`.
   */
  fullest: string;
  games: number;
}

export function isTeam(name: string): boolean {
  return PARTNERS.test(name);
}

export function mayBeOne(one: string, other: string): boolean {
  if (isTeam(one) || isTeam(other)) return false;
  if (NAMESAKES_NUMBER.exec(one)?.[0] !== NAMESAKES_NUMBER.exec(other)?.[0]) return false;
  return new AskedName(one).fitOfPlayer(other) !== NO_FIT || new AskedName(other).fitOfPlayer(one) !== NO_FIT;
}

/** `Short,N` and `Short, Nigel D` are one person. The most games first. */
export function peopleAmong(spellings: ReadonlyMap<string, number>): Person[] {
  const people: Person[] = [];
  for (const [at, [name, games]] of [...spellings].sort((a, b) => b[1] - a[1]).entries()) {
    const person = at < MOST_SPELLINGS_COMPARED && people.find(({ fullest }) => mayBeOne(fullest, name));
    if (!person) {
      people.push({ name, spellings: [name], fullest: name, games });
      continue;
    }
    person.spellings.push(name);
    person.games += games;
    if (name.length > person.fullest.length) person.fullest = name;
  }
  return people.sort((a, b) => b.games - a.games);
}
