// The fast reader for tags. Each must be alone on its line, in the standard form, and not repeated.
import { CLOSE_BRACKET, OPEN_BRACKET, QUOTE, SPACE } from '../../../text/codes';
import { tableOf } from '../../../text/codesOf';
import { isLineBreak } from '../../../text/lines';
import { startPosition } from '../../rules/fen';
import type { Position } from '../../rules/position';
import type { GameVisitor } from '../../tree/visitor';
import { readSetup } from '../play/setup';
import { IS_SPACE } from '../syntax/plainTokens';
import type { Tag } from '../syntax/token';
import { standardName } from '../tags/names';

/** What a skim gives in place of an offset when the full reader must decide. */
export const GIVE_UP = -1;

const LOWER_CASE = 32;
const MOST_TAGS = 64;
const LONGEST_NAME = 200;

const IS_NAME_CHARACTER = tableOf(/[A-Za-z\d]/);
const IS_PLAIN_IN_VALUE = tableOf(/[^"\\\p{Cc}]|\x80/u);

/** A case-insensitive hash of a tag's name. A collision only causes a fallback to the full reader. */
function hashWith(hash: number, code: number): number {
  return (Math.imul(hash, 31) + (code | LOWER_CASE)) | 0;
}

const [RESULT_TAG, FEN_TAG, SET_UP_TAG, VARIANT_TAG] = ['Result', 'FEN', 'SetUp', 'Variant'].map((name) =>
  [...name].reduce((hash, letter) => hashWith(hash, letter.charCodeAt(0)), 0),
);

/** The hashes of the names met so far. Reused between games to avoid allocation. */
const seen = new Int32Array(MOST_TAGS);

export class TagSkimmer {
  /** What the last skim found. */
  start: Position = startPosition();
  all: readonly Tag[] = [];
  result?: string;
  tagsEnd: number = 0;
  /** The previous game's tag names, in order. */
  private readonly names = new Array<string>(MOST_TAGS).fill('');
  private readonly nameStarts = new Array<number>(MOST_TAGS).fill(0);

  constructor(
    private readonly text: string,
    private readonly codes: Uint8Array,
  ) {}

  /** Where the moves start, or GIVE_UP. A game with no tags must open on `1.`. */
  skim(from: number, visitor: GameVisitor<unknown>): number {
    const { text, codes } = this;
    const tags: Tag[] = (this.all = []);
    let isSetUp = false;
    let count = 0;
    let at = from;
    this.result = undefined;
    this.tagsEnd = from;
    while (codes[at] === OPEN_BRACKET) {
      const start = at++;
      let hash = 0;
      while (IS_NAME_CHARACTER[codes[at]]) hash = hashWith(hash, codes[at++]);
      if (at === start + 1 || at - start > LONGEST_NAME || codes[at] !== SPACE || codes[at + 1] !== QUOTE)
        return GIVE_UP;
      const value = (at += 2);
      while (IS_PLAIN_IN_VALUE[codes[at]]) at++;
      if (codes[at] !== QUOTE || codes[at + 1] !== CLOSE_BRACKET || !isLineBreak(codes[at + 2]))
        return GIVE_UP;
      for (let i = 0; i < count; i++) if (seen[i] === hash) return GIVE_UP;
      if (count === MOST_TAGS) return GIVE_UP;
      seen[count++] = hash;
      const name = this.nameAt(count, start + 1, value - 2);
      const tag: Tag = {
        kind: 'tag',
        start,
        end: at + 2,
        name,
        value: text.slice(value, at),
        isStandard: true,
      };
      tags.push(tag);
      if (hash === RESULT_TAG) this.result = tag.value;
      isSetUp ||= hash === FEN_TAG || hash === SET_UP_TAG || hash === VARIANT_TAG;
      visitor.tag?.(name, tag.value);
      this.tagsEnd = at += 2;
      while (IS_SPACE[codes[at]]) at++;
    }
    if (count === 0 && !text.startsWith('1. ', at)) return GIVE_UP;
    const setup = isSetUp ? readSetup(text, tags) : undefined;
    this.start = setup?.start ?? startPosition();
    return setup?.problem || setup?.diagram ? GIVE_UP : at;
  }

  /** Games in a row have the same tags, so a name is seldom cut from the text again. */
  private nameAt(place: number, start: number, end: number): string {
    const { codes, names, nameStarts } = this;
    const last = names[place - 1];
    const lastStart = nameStarts[place - 1];
    nameStarts[place - 1] = start;
    if (last.length === end - start) {
      let same = 0;
      while (start + same < end && codes[lastStart + same] === codes[start + same]) same++;
      if (start + same === end) return last;
    }
    // Prefer our constant for a standard name: the engine has interned it, so comparisons are quick.
    const name = this.text.slice(start, end);
    const standard = standardName(name);
    return (names[place - 1] = standard === name ? standard : name);
  }
}
