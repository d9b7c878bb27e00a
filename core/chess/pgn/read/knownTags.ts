// What follows from a tag alone. The kernel numbers the tags, so this is worked out once for each different one.
import { copyOf } from '../../../text/copies';
import { hashOfText } from '../../../text/hashes';
import { startPosition } from '../../rules/fen';
import { readSetup } from '../play/setup';
import type { Tag } from '../syntax/token';
import { standardName } from '../tags/names';
import { comparableName, tagProblems } from '../tags/problems';
import type { Kernel } from './kernel';
import { MOST_KNOWN_TAGS, MOST_TAGS } from './tape';

/** The first roles. Each further name, in whatever case, gets the next. */
const ROLE_NAMES = ['', 'white', 'black', 'result', 'fen', 'setup', 'variant'];
export const [, WHITE_TAG, BLACK_TAG, RESULT_TAG, FEN_TAG, SET_UP_TAG, VARIANT_TAG] = ROLE_NAMES.keys();
export const MOST_ROLES = 1024;

// Above a tag's role.
/** It has a problem, even alone. */
export const IS_UNSOUND = MOST_ROLES;
/** The game may start from another position than the usual one, or be no chess. */
export const MAY_CHANGE_START = 2 * MOST_ROLES;
/** From here up, a hash of a player's name. */
export const PLAYER_SHIFT = 12;

interface TagName {
  readonly name: string;
  readonly role: number;
}

/** The tag must be in the standard form. */
export function tagAt(text: string, start: number, end: number): Tag {
  const space = text.indexOf(' ', start);
  const name = text.slice(start + 1, space);
  return { kind: 'tag', start, end, name, value: text.slice(space + 2, end - 2), isStandard: true };
}

function mayChangeStart(text: string, tag: Tag, role: number): boolean {
  if (role !== SET_UP_TAG && role !== VARIANT_TAG) return role === FEN_TAG;
  const { start, problem } = readSetup(text, [tag]);
  return start !== startPosition() || problem !== undefined;
}

export class KnownTags {
  /** These three are by a tag's number. Its facts are 0 until it is learnt. */
  readonly facts: Int32Array = new Int32Array(MOST_KNOWN_TAGS);
  readonly names: string[] = [''];
  readonly values: string[] = [''];
  /** With this added, a number never stands for another tag. */
  firstNumber: number = 0;
  private readonly byName = new Map<string, TagName>();
  private roles = [...ROLE_NAMES];

  constructor(private readonly kernel: Kernel) {}

  /** Call between games. */
  makeRoom(): void {
    const hasRoom = ROLE_NAMES.length + this.byName.size + MOST_TAGS < MOST_ROLES;
    if (hasRoom && !this.kernel.calls.isFullOfTags()) return;
    this.kernel.calls.forgetTags();
    this.facts.fill(0);
    this.names.length = this.values.length = 1;
    this.firstNumber += MOST_KNOWN_TAGS;
    this.byName.clear();
    this.roles = [...ROLE_NAMES];
  }

  learn(number: number, text: string, start: number, end: number): number {
    const tag = tagAt(text, start, end);
    const { name, role } = this.byName.get(tag.name) ?? this.addName(copyOf(tag.name));
    this.names[number] = name;
    this.values[number] = copyOf(tag.value);
    const soundness = tagProblems(text, [tag]).length > 0 ? IS_UNSOUND : 0;
    const player = role === WHITE_TAG || role === BLACK_TAG ? hashOfText(comparableName(tag.value)) : 0;
    const setUp = mayChangeStart(text, tag, role) ? MAY_CHANGE_START : 0;
    return (this.facts[number] = role | soundness | setUp | (player << PLAYER_SHIFT));
  }

  private addName(written: string): TagName {
    const small = written.toLowerCase();
    if (!this.roles.includes(small)) this.roles.push(small);
    // Our own constants are compared by their address.
    const standard = standardName(written);
    const known = { name: standard === written ? standard : written, role: this.roles.indexOf(small) };
    this.byName.set(written, known);
    return known;
  }
}
