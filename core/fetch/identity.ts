// Which game a game is, by the tags that the sites write.
import { findTag } from '../chess/pgn/syntax/tags';
import type { TagPair } from '../chess/tree/visitor';
import { lichessPageAt } from './source';

/** In the order in which they count: a chapter keeps the tags of the game that it was made from. */
const ADDRESS_TAGS = ['ChapterURL', 'GameURL', 'GameId', 'Link', 'Site'];
const NAME_TAGS = ['Event', 'Site', 'Round', 'White', 'Black', 'ChapterName', 'UTCDate', 'UTCTime'];
const CHESS_COM_GAME = /\bchess\.com\/((?:[a-z-]+\/){0,3}game\/(?:[a-z]+\/)?)([\w-]+)/i;

export function tagValue(tags: readonly TagPair[], name: string): string {
  return findTag(tags, name)?.value.trim() ?? '';
}

/** The same for every spelling of a game's address. With no `chapter`, it is how the keys of a study's chapters start. */
export function chapterKey(study: string, chapter: string = ''): string {
  return `chapter ${study}/${chapter}`;
}

export function keyOfAddress(address: string): string | undefined {
  const [, folders, number] = CHESS_COM_GAME.exec(address) ?? [];
  // Each kind of game is numbered by itself.
  if (number) return `chess.com ${/daily|computer|coach/.exec(folders)?.[0] ?? 'live'} ${number}`;
  const page = lichessPageAt(address);
  if (page?.chapter) return chapterKey(page.id, page.chapter);
  return page?.kind === 'game' ? `lichess ${page.id}` : undefined;
}

/** The game's own key comes first, and then that of any game which it was made from. */
export function addressKeys(tags: readonly TagPair[]): string[] {
  const keys = ADDRESS_TAGS.flatMap((name) => {
    const value = tagValue(tags, name);
    if (name === 'GameId') return /^[a-z\d]{8}$/i.test(value) ? `lichess ${value}` : [];
    return keyOfAddress(value) ?? [];
  });
  const chapter = keys.find((key) => key.startsWith('chapter '));
  return [...new Set(chapter ? [chapter, ...keys] : keys)];
}

/** For a game with no address. Several games may share it. */
export function nameKey(tags: readonly TagPair[]): string {
  return JSON.stringify(NAME_TAGS.map((name) => tagValue(tags, name)));
}
