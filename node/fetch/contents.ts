// What a fetch must know of the text that it adds to.
import { pgnLanguage } from '../../core/chess/pgn/language';
import { gameTexts } from '../../core/chess/pgn/syntax/games';
import { addressKeys, nameKey, tagValue } from '../../core/fetch/identity';
import type { HeldGame } from '../../core/fetch/merge';
import { UnaddressedGames, playOf, type Play } from '../../core/fetch/play';
import { isFinished, mainLineOf, titleOf, versionOf } from '../../core/fetch/version';
import { usualLineBreak } from '../../core/text/lines';
import { chunksOf } from '../files/chunks';
import { UTF_8 } from '../files/decoder';
import type { Source } from '../files/source';
import { startOf } from './dates';

const END_LENGTH = 8;

/** A slice would keep the whole chunk in memory. */
function copyOf(text: string): string {
  return Buffer.from(text).toString();
}

export class Contents {
  /** By the key of each address, whether that game is finished. */
  readonly games = new Map<string, boolean>();
  /** Of chapters and broadcast games, by key. */
  readonly titles = new Map<string, string>();
  /** The games that `read` was asked about. */
  readonly held: HeldGame[] = [];
  /** By a lichess account's name in small letters. */
  readonly latestStarts = new Map<string, number>();
  length: number = 0;
  /** The encoding of its letters beyond ASCII, unless some of them are UTF-8. */
  encoding: string = UTF_8;
  private readonly unaddressed = new UnaddressedGames();
  private lineBreak?: string;
  private end = '';

  static async read(source: Source, wanted: ReadonlySet<string>, signal?: AbortSignal): Promise<Contents> {
    const contents = new Contents();
    const encodings = new Set<string>();
    source.onPassage = ({ text, bytes, encoding }) => {
      if (encoding !== UTF_8 || text.length !== bytes.length) encodings.add(encoding);
    };
    for await (const { text, isOverflow } of chunksOf(source, pgnLanguage, 'uncounted')) {
      signal?.throwIfAborted();
      if (!isOverflow) contents.readGames(text, wanted);
      contents.lineBreak ??= usualLineBreak(text);
      contents.extend(text);
    }
    const only = encodings.size === 1 && !source.decoder?.mark.length ? [...encodings][0] : UTF_8;
    contents.encoding = source.decoder?.encoding ?? only;
    return contents;
  }

  note(keys: readonly string[], isOver: boolean): void {
    for (const key of keys) this.games.set(key, isOver || this.games.get(key) === true);
  }

  /** Whether a site's game is here with no address. If so, it is known by this key from now on. */
  recognise(key: string, play: Play): boolean {
    const isHere = !this.games.has(key) && this.unaddressed.claim(play);
    if (isHere) this.note([key], true);
    return isHere;
  }

  extend(text: string): void {
    this.length += text.length;
    this.end = (this.end + text.slice(-END_LENGTH)).slice(-END_LENGTH);
  }

  withOwnLineBreaks(text: string): string {
    return text.replace(/\r\n?|\n/g, this.lineBreak ?? '\n');
  }

  /** What to put at the end so that these games follow, each after an empty line. */
  appendix(games: readonly string[]): string {
    if (games.length === 0) return '';
    const breaks = /[\r\n]*$/.exec(this.end)?.[0].match(/\r\n?|\n/g)?.length ?? 0;
    const gap = this.length === 0 ? '' : '\n'.repeat(Math.max(0, 2 - breaks));
    return this.withOwnLineBreaks(`${gap}${games.join('\n\n')}\n`);
  }

  private readGames(text: string, wanted: ReadonlySet<string>): void {
    for (const game of gameTexts(text)) {
      const { tags, start, end } = game;
      const keys = addressKeys(tags);
      this.note(keys, isFinished(text, game));
      if (keys.length === 0) this.unaddressed.add(playOf(tags, mainLineOf(text, game)));
      else if (keys[0].startsWith('chapter ')) this.titles.set(keys[0], copyOf(titleOf(game)));
      if (wanted.size > 0 && (keys.length > 0 ? keys : [nameKey(tags)]).some((key) => wanted.has(key)))
        this.held.push({ ...versionOf(text, game), start: this.length + start, end: this.length + end });
      const began = keys.at(0)?.startsWith('lichess ') && startOf(tags);
      if (!began) continue;
      for (const side of ['White', 'Black']) {
        const name = copyOf(tagValue(tags, side).toLowerCase());
        this.latestStarts.set(name, Math.max(began, this.latestStarts.get(name) ?? 0));
      }
    }
  }
}
