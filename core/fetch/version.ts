// What tells one version of a game from another. A game that may still change on its site is written with a `Fetched`
// tag, which holds its fingerprint. So the file itself shows whether the game has been changed since.
import { bodyOf } from '../chess/pgn/comments';
import { chapterName, title } from '../chess/pgn/header';
import { readNag } from '../chess/pgn/signs';
import type { GameText } from '../chess/pgn/syntax/games';
import { isComment, type Token } from '../chess/pgn/syntax/token';
import { REPERTOIRE_TAG } from '../chess/pgn/tags/repertoireTag';
import { WHITE } from '../chess/rules/piece';
import { textOf } from '../text/edits';
import { hashOfText } from '../text/hashes';
import { addressKeys, nameKey, tagValue } from './identity';

export const FETCHED_TAG = 'Fetched';
/** Raise it with any change to what a fingerprint is made of. */
const FINGERPRINT_VERSION = 1;
const HASH_SEEDS = [1, 2];
/** A comment with nothing but what the sites add. It may break off, at the end of a file. */
const ONLY_FIGURES = /^\{\s*(?:\[%(?:clk|eval) [^[\]{}]*\]\s*)*(?:\}|(?:\[%?[a-z]* ?[\d:.#-]*)?\s*)$/;

export interface GameVersion {
  readonly key: string;
  /** All the keys of its addresses. With none, `key` is made of its names. */
  readonly addresses: readonly string[];
  readonly title: string;
  readonly isFinished: boolean;
  readonly fingerprint: string;
  /** Its fingerprint when it was fetched, or empty. */
  readonly fetchedAs: string;
  readonly repertoire: string;
  readonly tagNames: readonly string[];
  readonly mainLine: string;
  /** It has no variation, sign or comment, apart from clocks and evaluations. */
  readonly isBare: boolean;
}

export function isFinished(text: string, { tokens }: GameText): boolean {
  const last = tokens.at(-1);
  return last?.kind === 'result' && textOf(text, last) !== '*';
}

export function titleOf(game: GameText): string {
  return chapterName(game) ?? title(game) ?? '?';
}

function wordsOf(text: string, token: Token): string[] {
  if (token.kind === 'tag' || token.kind === 'number') return [];
  if (token.kind === 'sign') return [`$${readNag(textOf(text, token), WHITE)}`];
  const words = isComment(token) ? bodyOf(text, token).replace(/\[%[^\]]*\]/g, ' $& ') : textOf(text, token);
  return words.match(/\S+/g) ?? [];
}

/** It stays the same when the game is formatted, saved with other line breaks, or marked as a repertoire. */
function fingerprintOf(text: string, game: GameText): string {
  const tags = game.tags
    .filter(({ name }) => name !== FETCHED_TAG && name !== REPERTOIRE_TAG)
    .map(({ name, value }) => `${name} ${value}`);
  const words = game.refusal ? [textOf(text, game)] : game.tokens.flatMap((token) => wordsOf(text, token));
  const whole = `${tags.sort().join('\n')}\n${words.join(' ')}`;
  const hashes = HASH_SEEDS.map((seed) => (hashOfText(whole, seed) >>> 0).toString(16).padStart(8, '0'));
  return `${FINGERPRINT_VERSION}:${hashes.join('')}`;
}

export function mainLineOf(text: string, { tokens }: GameText): string {
  const moves: string[] = [];
  let depth = 0;
  for (const token of tokens) {
    if (token.kind === 'open') depth++;
    if (token.kind === 'close') depth--;
    if (token.kind === 'word' && depth === 0) moves.push(textOf(text, token));
  }
  return moves.join(' ');
}

function isBare(text: string, { tokens, refusal }: GameText): boolean {
  const isPlain = (token: Token): boolean =>
    ['tag', 'number', 'word', 'result'].includes(token.kind) || ONLY_FIGURES.test(textOf(text, token));
  return !refusal && tokens.every(isPlain);
}

export function versionOf(text: string, game: GameText): GameVersion {
  const { tags } = game;
  const addresses = addressKeys(tags);
  return {
    key: addresses.at(0) ?? nameKey(tags),
    addresses,
    title: titleOf(game),
    isFinished: isFinished(text, game),
    fingerprint: fingerprintOf(text, game),
    fetchedAs: tagValue(tags, FETCHED_TAG),
    repertoire: tagValue(tags, REPERTOIRE_TAG),
    tagNames: tags.map(({ name }) => name),
    mainLine: mainLineOf(text, game),
    isBare: isBare(text, game),
  };
}
