// How fast a game was played, from its tags.
import { readTimeControl } from '../chess/pgn/tags/timeControl';
import { folded } from './names';
import { NO_TAG, startIn, type GameTable } from './table';

/** From the fastest to the slowest. */
export const SPEEDS = ['bullet', 'blitz', 'rapid', 'classical', 'correspondence'] as const;

export type Speed = (typeof SPEEDS)[number];

const MINUTE = 60;
const HOUR = 60 * MINUTE;

const WORDS: Readonly<Record<Speed, RegExp>> = {
  bullet: /\b(ultra|hyper)?bullet\b/,
  blitz: /blitz|\b(lightning|relampago|lampo)\b/,
  rapid: /\b(super)?rapid(e|es|o|as?|play)?\b|\b(schnell(schach)?|active|quickplay|semilampo)\b/,
  classical: /\bclassical\b/,
  correspondence: /\b(corr(es|esp|espondence|espondance)?|iccf|e-?mail|postal|fernschach)\b/,
};
const BLITZ_SERIES = /\b(titled tue(sday)?|speed ?chess|chess\.com speed)\b/;
/** Such games are seldom slow, and their names do not say how fast they are. */
const UNUSUAL_EVENT = /\b(armageddon|sim|simul|simultaneous|blind|blindfold|tb|tie-?breaks?|speed|online)\b/;
/** The Week in Chess writes INT in place of a country. */
const ONLINE_SITE =
  /\bint$|https?:|\.(com|org|net)\b|\b(lichess|chess24|playchess|icc|fics|internet|online)\b/;

/** `G/25+10`, `90min+30s`, `5'` or `2h`. */
const CLOCK_IN_WORDS =
  /(?:\bg\/(\d{1,3})(?!\d)\s?(h)?|(?<![\d.])(\d{1,3})\s?(?:(h)(?:ours?|rs?)?\b|min(?:utes?|s)?\b|m(?=\s?\+)|'(?!\w)))[a-z']*(?:\s?\+\s?(\d{1,3}))?/;

function speedOfClock(base: number, increment: number): Speed {
  if (base >= 12 * HOUR) return 'correspondence';
  const seconds = base + 40 * increment;
  if (seconds < 3 * MINUTE) return 'bullet';
  if (seconds < 8 * MINUTE) return 'blitz';
  return seconds < 25 * MINUTE ? 'rapid' : 'classical';
}

function speedOfClockInWords(text: string): Speed | undefined {
  const match = CLOCK_IN_WORDS.exec(text);
  if (!match) return undefined;
  const unit = (match[2] ?? match[4]) ? HOUR : MINUTE;
  return speedOfClock(Number(match[1] ?? match[3]) * unit, Number(match[5] ?? 0));
}

/** `several` for a name like "Rapid & Blitz". */
function speedOfName(name: string): Speed | 'several' | undefined {
  const named = SPEEDS.filter((speed) => WORDS[speed].test(name));
  if (named.length > 1) return 'several';
  return named.at(0) ?? speedOfClockInWords(name) ?? (BLITZ_SERIES.test(name) ? 'blitz' : undefined);
}

function speedOfTimeControl(value: string, named: Speed | undefined): Speed | undefined {
  const control = readTimeControl(value);
  if (!control) return /\d\s?days?\b/.test(value) ? 'correspondence' : speedOfClockInWords(value);
  const { start } = control;
  const { increment } = control.bonusAfter(1);
  const inSeconds = speedOfClock(start, increment);
  const inMinutes = speedOfClock(start * MINUTE, increment);
  // The standard asks for seconds, but people write 90+30 and 3+2, and nobody plays those in seconds.
  const looksLikeMinutes = start < MINUTE ? increment >= 2 : start <= 150 && increment >= 30;
  if (named === inSeconds) return inSeconds;
  return looksLikeMinutes || (start < MINUTE && named === inMinutes) ? inMinutes : inSeconds;
}

/** All in small letters, and empty where the tag is missing. */
function speedOfTags(timeControl: string, event: string, eventType: string): Speed | 'unsaid' | undefined {
  const named = speedOfName(eventType) ?? speedOfName(event);
  const timed = speedOfTimeControl(timeControl, named === 'several' ? undefined : named);
  if (timed) return timed;
  if (named) return named === 'several' ? undefined : named;
  const hasNoClock = timeControl === '-';
  const isUsualEvent = /[\p{L}\p{N}]/u.test(event) && !UNUSUAL_EVENT.test(`${event} ${eventType}`);
  return isUsualEvent && !hasNoClock ? 'unsaid' : undefined;
}

const TAGS = ['timecontrol', 'eventtype', 'site'];

/**
 * By game, its speed if that can be told. A game of an event over the board that says nothing is classical, as only
 * the faster events say what they are. Only the games that are asked about are read.
 */
export function speedsOf(table: GameTable): (game: number) => Speed | undefined {
  const places = table.data.tagNames.map((name) => TAGS.indexOf(name.toLowerCase()));
  const textOf = (tag: number): string => folded(table.textOf(tag)).trim();
  const speeds = new Map<string, ReturnType<typeof speedOfTags>>();
  const areOnline = new Map<number, boolean>();
  return (game) => {
    const { tags, tagsEnd, tagName, event } = table.columns;
    const ids = [NO_TAG, NO_TAG, NO_TAG];
    for (let at = startIn(tagsEnd, game); at < tagsEnd[game]; at++) {
      const place = places[tagName[tags[at]]];
      if (place >= 0) ids[place] = tags[at];
    }
    const [timeControl, eventType, site] = ids;
    const key = `${timeControl} ${event[game]} ${eventType}`;
    if (!speeds.has(key))
      speeds.set(key, speedOfTags(textOf(timeControl), textOf(event[game]), textOf(eventType)));
    const speed = speeds.get(key);
    if (speed !== 'unsaid') return speed;
    if (!areOnline.has(site)) areOnline.set(site, ONLINE_SITE.test(textOf(site)));
    return areOnline.get(site) ? undefined : 'classical';
  };
}
