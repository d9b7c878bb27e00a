// Joins consecutive words of the search box into one player filter, if they spell a player in the database.
import { memo } from '../work/memo';
import type { Work } from '../work/work';
import { AskedName, FULL_FIT, NO_FIT, isUsername } from './askedName';
import { isSameWord, wordsIn } from './nameWords';
import { wordsOf } from './names';
import type { Term } from './searchBox';
import type { GameTable } from './table';
import { fitsIn } from './tagFits';

const MOST_TERMS_IN_NAME = 5;
const MOST_REMEMBERED = 64;
const NAMES_A_PLAYER: readonly string[] = ['word', 'player', 'white', 'black'];
const NAMES_A_TITLE: readonly string[] = ['word', 'event', 'site'];

/** Bit flags for how some words match the names in a table. */
const FITS_A_PLAYER = 1;
const FITS_IN_FULL = 2;
const IS_A_HANDLE = 4;
/**
 * The words have another reading. `Giri Anand` fits `Giri,A` but may mean Giri against Anand, and `Carlsen Moscow` fits
 * `Carlsen,M` but may mean an event.
 */
const FITS_OTHERWISE = 8;
/** The words also match an event named after the player, so that event is no evidence for another reading. */
const FITS_AN_EVENT = 16;

/** The asked words that the player's name has only as an initial. */
function wordsBeyond(player: string, { words }: AskedName): AskedName {
  const own = wordsIn(player, 'player');
  const rest = words.filter((word) => !own.some((each) => isSameWord(word, each)));
  return new AskedName(rest.map(({ plain, isPrefix }) => (isPrefix ? `${plain}*` : plain)).join(' '));
}

function surnameOf(player: string): string {
  return player.trim().split(player.includes(',') ? ',' : ' ')[0];
}

function otherReadingIn(table: GameTable, player: number, asked: AskedName): number {
  const { white, black, event } = table.columns;
  const rest = wordsBeyond(table.textOf(player), asked);
  let found = 0;
  for (let game = 0; game < table.count; game++) {
    if (white[game] !== player && black[game] !== player) continue;
    const opponent = table.textOf(white[game] === player ? black[game] : white[game]);
    const title = table.textOf(event[game]);
    if (asked.fitsValue(title)) found |= FITS_AN_EVENT;
    else if (rest.fitsValue(title) || rest.fitsValue(surnameOf(opponent))) found |= FITS_OTHERWISE;
  }
  return found;
}

function readEvidence(table: GameTable, asked: AskedName): number {
  const isWhole = !asked.text.includes('*');
  let found = 0;
  const fitOf = fitsIn(table, asked, true);
  if (!fitOf) return found;
  const players = new Set<number>();
  for (const column of [table.columns.white, table.columns.black])
    for (let game = 0; game < table.count; game++)
      if (fitOf(column[game]) !== NO_FIT) players.add(column[game]);
  for (const player of players) {
    const name = table.textOf(player);
    const fit = fitOf(player);
    // `New York` does not spell `New York University`, but a given name after a comma may be left out.
    if (!name.includes(',') && name.trim().split(/\s+/).length > asked.words.length) continue;
    found |= FITS_A_PLAYER;
    if (isWhole && isUsername(name)) found |= IS_A_HANDLE;
    found |= fit === FULL_FIT || asked.spellsOut(name) ? FITS_IN_FULL : otherReadingIn(table, player, asked);
  }
  return found;
}

/** For each table, the flags already worked out for each search text. */
const evidenceIn = memo<[GameTable], Map<string, number>>(() => new Map());

function* evidenceFor(text: string, tables: readonly GameTable[]): Work<number> {
  const asked = new AskedName(text);
  let all = 0;
  for (const table of tables) {
    const known = evidenceIn(table);
    if (!known.has(text)) {
      if (known.size === MOST_REMEMBERED) known.clear();
      yield void known.set(text, readEvidence(table, asked));
    }
    all |= known.get(text) ?? 0;
  }
  return all;
}

function meansPlayer(evidence: number): boolean {
  if (evidence & (FITS_IN_FULL | FITS_AN_EVENT)) return true;
  return (evidence & (FITS_A_PLAYER | FITS_OTHERWISE)) === FITS_A_PLAYER;
}

/**
 * Joins the terms into one player term, if they spell a known player. A complete name is no longer treated as a prefix.
 */
function* asPlayer(terms: readonly Term[], tables: readonly GameTable[]): Work<Term | undefined> {
  const [first] = terms;
  const text = terms.map((term) => term.text).join(' ');
  const isBeingTyped = terms[terms.length - 1].isBeingTyped;
  if (wordsIn(text, 'player').length < 2) {
    const isKnown = isBeingTyped && (yield* evidenceFor(text, tables)) & IS_A_HANDLE;
    return isKnown ? { ...first, isBeingTyped: false } : undefined;
  }
  const joined = { ...first, name: first.name === 'word' ? 'player' : first.name, text } as const;
  const whole = yield* evidenceFor(text, tables);
  if (meansPlayer(whole)) return { ...joined, isBeingTyped: false, isGuessed: !(whole & FITS_IN_FULL) };
  const begun = isBeingTyped ? yield* evidenceFor(`${text}*`, tables) : 0;
  return meansPlayer(begun) ? { ...joined, isBeingTyped, isGuessed: !(begun & FITS_IN_FULL) } : undefined;
}

/**
 * Joins the words of a negated event or site, as in `-event:world blitz`. Otherwise `blitz` would become a required
 * word.
 */
function* asExcludedTitle(terms: readonly Term[], tables: readonly GameTable[]): Work<Term | undefined> {
  const [first] = terms;
  if (!first.isNegated || terms.length < 2) return undefined;
  const text = terms.map((term) => term.text).join(' ');
  const phrase = wordsOf(text).join(' ');
  for (const table of tables) {
    const titles = table.usesOf([first.name === 'site' ? 'Site' : 'Event']).keys();
    if ([...titles].some((title) => wordsOf(title).join(' ').includes(phrase)))
      return { ...first, text, isBeingTyped: terms[terms.length - 1].isBeingTyped };
    yield;
  }
  return undefined;
}

function* asOneName(terms: readonly Term[], tables: readonly GameTable[]): Work<Term | undefined> {
  const { name } = terms[0];
  const player = NAMES_A_PLAYER.includes(name) ? yield* asPlayer(terms, tables) : undefined;
  return player ?? (NAMES_A_TITLE.includes(name) ? yield* asExcludedTitle(terms, tables) : undefined);
}

/** How many terms, from `start` on, could form one name. */
function longestNameFrom(terms: readonly Term[], start: number): number {
  if (terms[start].text.startsWith('=')) return 0;
  let length = 1;
  while (length < MOST_TERMS_IN_NAME && terms.at(start + length)?.followsOn) length++;
  return length;
}

/** Replaces terms that spell a known name with a single term, preferring the longest name. */
export function* withKnownPlayers(terms: readonly Term[], tables: readonly GameTable[]): Work<Term[]> {
  const read: Term[] = [];
  for (let at = 0; at < terms.length;) {
    let length = longestNameFrom(terms, at);
    let name: Term | undefined;
    while (length > 0 && !(name = yield* asOneName(terms.slice(at, at + length), tables))) length--;
    read.push(name ?? terms[at]);
    at += Math.max(1, length);
  }
  return read;
}
