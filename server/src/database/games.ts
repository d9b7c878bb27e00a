// Single games of a snapshot: their addresses, their text, and the place at which an editor is to open them.
import type { Location, Position } from 'vscode-languageserver';
import { headingOf, markOf, rowOf } from '../../../core/database/rows';
import { gameNumberOf, originOf } from '../../../core/database/segment';
import type { Span } from '../../../core/text/edits';
import { FILE_START, locator, placeIn } from '../../../core/text/lines';
import type { InitializationOptions } from '../protocol';
import type { Shelf, ShelfFile, Texts } from '../shelves/shelf';
import type { Part } from './database';
import type { GameAddress, ListedGame } from './protocol';
import { comparable, loneGameUri, uriName } from './uris';

/** From this size VS Code treats a file as large, and from 50 MB it shows it to no extension. */
export const LARGEST_OPENED = 20 * 2 ** 20;

export interface Client {
  readonly options: InitializationOptions;
}

export interface Hit {
  readonly part: Part;
  readonly game: number;
}

export function addressOf({ part, game }: Hit): GameAddress {
  return { uri: part.uri, number: gameNumberOf(part, game), mark: markOf(part.table, game) };
}

export function listed(hit: Hit): ListedGame {
  return { ...rowOf(hit.part.table, hit.game), address: addressOf(hit), fileName: uriName(hit.part.uri) };
}

/** If the file has changed, the game with the same tags that is nearest to the old place. */
export function gameAt(parts: readonly Part[], { uri, number, mark }: GameAddress): Hit | undefined {
  const uris = new Set(
    [...new Set(parts.map((part) => part.uri))].filter((each) => comparable(each) === comparable(uri)),
  );
  const own = parts.filter((part) => uris.has(part.uri));
  const isMarked = ({ part, game }: Hit): boolean => markOf(part.table, game) === mark;
  const holder = own.findLast(
    ({ gamesBefore, table }) => gamesBefore < number && number <= gamesBefore + table.count,
  );
  const inPlace = holder && { part: holder, game: number - 1 - holder.gamesBefore };
  if (inPlace && isMarked(inPlace)) return inPlace;
  const distanceOf = ({ part, game }: Hit): number => Math.abs(gameNumberOf(part, game) - number);
  return own
    .flatMap((part) =>
      Array.from({ length: part.table.count }, (_, game) => ({ part, game })).filter(isMarked),
    )
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .at(0);
}

/** Reads games in the order of a snapshot, going through each file once. */
export class TextReader {
  private open?: { readonly file: ShelfFile; readonly texts: Texts };

  constructor(private readonly shelf: Shelf) {}

  async textOf({ part, game }: Hit): Promise<string> {
    const { file, table, text } = part;
    const { offset, length } = table.columns;
    if (!file) return text?.().slice(offset[game], offset[game] + length[game]) ?? '';
    if (this.open?.file !== file) {
      await this.close();
      this.open = { file, texts: this.shelf.texts(file) };
    }
    return this.open.texts.textOf(part, game);
  }

  async close(): Promise<void> {
    await this.open?.texts.close();
  }
}

export async function textOfGame(shelf: Shelf, hit: Hit): Promise<string> {
  const reader = new TextReader(shelf);
  return reader.textOf(hit).finally(() => reader.close());
}

/** Only our own client can show a game of an archive. */
export function canOpen({ options }: Client, { file }: Part): boolean {
  return options.preview === true || !file?.isArchive;
}

/** Turns spans of a game's text, asked for in rising order, into places that the client can open. */
export function locatorFor({ options }: Client, hit: Hit, text: string): (span: Span) => Location {
  const { part, game } = hit;
  const { file } = part;
  const isAlone = options.preview && file && (file.isArchive || file.size > LARGEST_OPENED);
  const uri = isAlone
    ? loneGameUri(addressOf(hit), headingOf(part.table, game).title, part.language)
    : part.uri;
  const [origin, place] = [isAlone ? FILE_START : originOf(part, game), locator(text)];
  const positionAt = (offset: number): Position => {
    const { line, column } = placeIn(origin, place(offset));
    return { line, character: column };
  };
  return ({ start, end }) => ({ uri, range: { start: positionAt(start), end: positionAt(end) } });
}
