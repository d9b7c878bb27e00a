// The games in a site's reply, which may break off at any character.
import { gameTexts, type GameText } from '../chess/pgn/syntax/games';
import { writeTag } from '../chess/pgn/syntax/tags';
import type { TagPair } from '../chess/tree/visitor';
import { textOf } from '../text/edits';
import { tagValue } from './identity';
import { versionOf, type GameVersion } from './version';

export interface ServedGame extends GameVersion {
  readonly text: string;
  readonly tags: readonly TagPair[];
  /** Where its last tag ends in `text`. */
  readonly tagsEnd: number;
}

/** Longer than any game but a large chapter. */
const LONG_GAME = 64 * 1024;

export function servedGame(text: string, game: GameText): ServedGame {
  const tagsEnd = (game.tags.at(-1)?.end ?? game.start) - game.start;
  return { ...versionOf(text, game), text: textOf(text, game), tags: game.tags, tagsEnd };
}

export function withTags({ text, tagsEnd }: ServedGame, tags: readonly TagPair[]): string {
  const lines = tags.map(({ name, value }) => `\n${writeTag(name, value)}`);
  return text.slice(0, tagsEnd) + lines.join('') + text.slice(tagsEnd);
}

/** A chapter ends in whatever its author put in the Result tag. */
function hasEnd(text: string, game: GameText): boolean {
  const last = game.tokens.at(-1);
  if (!last || last.kind === 'tag' || game.tokens.some(({ kind }) => kind === 'unclosedComment'))
    return false;
  const tagged = tagValue(game.tags, 'Result');
  if (tagged !== '' && text.endsWith(tagged, game.end)) return true;
  // `1/2` is a result too, but it may be half of one.
  return last.kind === 'result' && !tagged.startsWith(textOf(text, last));
}

/** Takes a reply piece by piece, and hands out each game once it is certain to be whole. */
export class GameCollector {
  /** What has come and is in no game yet. */
  rest: string = '';
  /** Something has come that is no game, or a game that breaks off. Nothing after it is handed out. */
  isDamaged: boolean = false;
  private nextReading = 0;

  add(piece: string): ServedGame[] {
    this.rest += piece;
    if (this.rest.length < this.nextReading) return [];
    const games = this.take(this.rest.slice(0, this.rest.lastIndexOf('\n') + 1));
    // Reading a large chapter again at each piece would take quadratic time.
    this.nextReading = this.rest.length > LONG_GAME ? 1.25 * this.rest.length : 0;
    return games;
  }

  /** To be called if the reply has ended as it should. */
  finish(): ServedGame[] {
    const games = this.take(this.rest);
    this.isDamaged ||= this.rest.trim() !== '';
    return games;
  }

  private take(text: string): ServedGame[] {
    const games: ServedGame[] = [];
    let done = 0;
    for (const game of gameTexts(text)) {
      if (game.tags.length === 0) continue;
      // What lies between is stray text, or a game that was passed over for having no end.
      this.isDamaged ||= text.slice(done, game.start).trim() !== '';
      if (this.isDamaged) break;
      if (!hasEnd(text, game)) continue;
      games.push(servedGame(text, game));
      done = game.end;
    }
    this.rest = this.rest.slice(done);
    return games;
  }
}
