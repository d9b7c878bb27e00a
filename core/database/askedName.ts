// Whether a tag's value is the one that was asked for: a player, a handle, a title or a number.
import { holdsWords, holdsWordsCutShort, readingsOf, type NameWord } from './nameWords';
import { folded, speltOut } from './names';

/** How well a player fits, from worst to best. A loose fit rests on a name that is cut short, or on a `*`. */
export const NO_FIT = 0;
const LOOSE_FIT = 1;
export const FULL_FIT = 2;

const LETTER = /\p{L}/u;
/** What no handle has, as in `Alekhine/Reilly`, `GM rook_lift` and `rook(1500)`. */
const BETWEEN_HANDLES = /[^\p{L}\p{N}\p{M}_.'’-]+|\.$/u;

/** The Week in Chess tells namesakes apart as `Li Chao2` and `Gurevich,M1`. */
export const NAMESAKES_NUMBER = /(?<=\p{L})\d$/u;

function forComparing(text: string): string {
  return text.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** Whether `text` is the pattern, in which `*` stands for anything. */
function fitsWhole(text: string, pattern: string): boolean {
  const [first, ...inner] = pattern.split('*');
  const last = inner.pop();
  if (last === undefined) return text === pattern;
  let at = first.length;
  for (const part of inner) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

export function isUsername(player: string): boolean {
  return !/[\s,]/.test(player.trim());
}

/** `1200..1600`, either end of which may be left out. */
const RANGE = /^(?!\.\.$)([-+]?\d+(?:\.\d+)?)?\s*\.\.\s*([-+]?\d+(?:\.\d+)?)?$/;
const NUMBER = /^\s*[-+]?\d+(?:\.\d+)?\s*$/;

export function rangeIn(text: string): { readonly least: number; readonly most: number } | undefined {
  const match = RANGE.exec(text.trim());
  return match ? { least: Number(match[1] ?? -Infinity), most: Number(match[2] ?? Infinity) } : undefined;
}

/** One name or several, with `|` between them. */
export class AskedName {
  readonly alternatives: readonly SingleName[];
  /** It matches somewhere in every value that fits, so one pass over a table's text rules out most of them. */
  readonly clue?: RegExp;

  constructor(readonly text: string) {
    // Events are often named like `Open | Round 1`, so an exact name ends only where another exact one starts.
    const texts = text.split(text.trim().startsWith('=') ? /\|(?=\s*=)/ : '|');
    // What is still to be typed after a `|` stands for nobody.
    const named = texts.length > 1 ? texts.map((each) => each.trim()).filter(Boolean) : [];
    this.alternatives = (named.length > 0 ? named : [text]).map((each) => new SingleName(each));
    if (this.alternatives.every(({ needsClue }) => needsClue))
      this.clue = expressionFor(this.alternatives.flatMap(({ clues }) => clues));
  }

  get words(): readonly NameWord[] {
    return this.alternatives.flatMap(({ words }) => words);
  }

  get isExact(): boolean {
    return this.alternatives.every(({ isExact }) => isExact);
  }

  fitOfPlayer(value: string): number {
    return this.alternatives.reduce((best, each) => Math.max(best, each.fitOfPlayer(value)), NO_FIT);
  }

  /** Whether the player's name has every requested word in full. */
  spellsOut(player: string): boolean {
    return this.alternatives.some((each) => each.spellsOut(player));
  }

  /** For any tag but a player's. */
  fitsValue(value: string): boolean {
    return this.alternatives.some((each) => each.fitsValue(value));
  }
}

class SingleName {
  private readonly range: ReturnType<typeof rangeIn>;
  /** Set for `=text`. */
  private readonly exact?: string;
  private readonly plain: string;
  private readonly speltOut: string;
  private readonly asPlayer: readonly NameWord[][];
  private readonly asTitle: readonly NameWord[][];
  /**
   * A quick filter: a matching value contains one of these strings. Most contain none, and need not be split into
   * words.
   */
  readonly clues: readonly string[];

  constructor(readonly text: string) {
    const asked = text.trim();
    if (asked.startsWith('=')) this.exact = forComparing(asked.slice(1));
    this.range = rangeIn(asked);
    this.plain = folded(asked).replaceAll('–', '-');
    this.speltOut = speltOut(asked);
    this.asPlayer = readingsOf(asked, 'player');
    this.asTitle = readingsOf(asked, 'title');
    this.clues = this.words.map((word) => skeletonOf(word.plain));
  }

  get words(): readonly NameWord[] {
    return this.asTitle[0];
  }

  get isExact(): boolean {
    return this.exact !== undefined;
  }

  /** Whether only a value with one of the clues can fit. */
  get needsClue(): boolean {
    return LETTER.test(this.plain) && this.clues.length > 0 && !this.clues.includes('');
  }

  fitOfPlayer(value: string): number {
    if (this.exact !== undefined) return forComparing(value) === this.exact ? FULL_FIT : NO_FIT;
    if (!this.hasClue(value)) return NO_FIT;
    const best = this.plain.includes('*') ? LOOSE_FIT : FULL_FIT;
    if (this.plain === '*') return /[\p{L}\p{N}]/u.test(value) ? best : NO_FIT;
    if (isUsername(value) || this.plain.includes('_')) {
      const handles = [value.trim(), ...value.split(BETWEEN_HANDLES)];
      return handles.some((handle) => this.isHandleAsked(handle)) ? best : NO_FIT;
    }
    const readings = readingsOf(value, 'player');
    if (anyReading(readings, this.asPlayer, holdsWords)) return best;
    const unnumbered = value.replace(NAMESAKES_NUMBER, '');
    const loose = unnumbered === value ? readings : [...readings, ...readingsOf(unnumbered, 'player')];
    return anyReading(loose, this.asPlayer, holdsWordsCutShort) ? LOOSE_FIT : NO_FIT;
  }

  spellsOut(player: string): boolean {
    return anyReading(readingsOf(player, 'player'), this.asPlayer, holdsWords);
  }

  fitsValue(value: string): boolean {
    const { range } = this;
    if (range) return NUMBER.test(value) && Number(value) >= range.least && Number(value) <= range.most;
    if (this.exact !== undefined) return forComparing(value) === this.exact;
    const isNumber = !LETTER.test(this.plain) && this.plain !== '*';
    if (isNumber && (!LETTER.test(value) || this.words.length === 0 || /^[-+]/.test(this.plain)))
      return fitsWhole(folded(value.trim()).replaceAll('–', '-'), this.plain);
    if (!this.hasClue(value)) return false;
    const readings = readingsOf(value, 'title');
    return (
      anyReading(readings, this.asTitle, holdsWords) ||
      (value.includes(',') && anyReading(readings, this.asTitle, holdsWordsCutShort))
    );
  }

  /** Matches a username. Only a real `ü` also matches `ue`, so that `bluefox` does not match `blufox`. */
  private isHandleAsked(handle: string): boolean {
    return fitsWhole(folded(handle), this.plain) || fitsWhole(speltOut(handle), this.speltOut);
  }

  private hasClue(value: string): boolean {
    const letters = skeletonOf(folded(value));
    return this.clues.some((clue) => letters.includes(clue));
  }
}

/** Without dashes, and without the letters that spelling out an accent can add. */
function skeletonOf(plain: string): string {
  return plain.replace(/[aej\-–]/g, '');
}

/** What `hasClue` asks, of text as it is written. Any letter beyond ASCII may fold to a clue's. */
function expressionFor(clues: readonly string[]): RegExp {
  const spaced = clues.map((clue) =>
    [...clue].map((letter) => (/\w/.test(letter) ? letter : `\\${letter}`)).join('[aej-]*'),
  );
  return new RegExp([...spaced, '[\\u0080-\\uffff]'].join('|'), 'gi');
}

function anyReading(
  values: readonly NameWord[][],
  asked: readonly NameWord[][],
  holds: (words: readonly NameWord[], asked: readonly NameWord[]) => boolean,
): boolean {
  return values.some((words) => asked.some((each) => holds(words, each)));
}

export function isPlayerTag(name: string): boolean {
  return /^(white|black)$/i.test(name);
}
