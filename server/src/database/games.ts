// Single games of a snapshot: their addresses, and the place at which an editor is to open them.
import type { Location, Position } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { headingOf, markOf, rowOf } from '../../../core/database/rows';
import { gameNumberOf, originOf } from '../../../core/database/segment';
import type { Span } from '../../../core/text/edits';
import { FILE_START, locator, placeIn } from '../../../core/text/lines';
import { shortened } from '../../../core/text/printable';
import type { Hit } from '../../../workspace/questions/collection';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';
import { GAME_SCHEME, comparable, uriName } from '../../../workspace/snapshot/uris';
import type { Client } from '../lsp/client';
import type { GameAddress, ListedGame } from '../protocol/database';

/** From this size VS Code treats a file as large, and from 50 MB it shows it to no extension. */
export const LARGEST_OPENED = 20 * 2 ** 20;

const LONGEST_TITLE = 80;

export type WorkspaceGame = Hit<FileSegment>;

export function addressOf({ segment, game }: WorkspaceGame): GameAddress {
  return { uri: segment.uri, number: gameNumberOf(segment, game), mark: markOf(segment.table, game) };
}

export function listed(hit: WorkspaceGame): ListedGame {
  return {
    ...rowOf(hit.segment.table, hit.game),
    address: addressOf(hit),
    fileName: uriName(hit.segment.uri),
  };
}

/** If the file has changed, the game with the same tags that is nearest to the old place. */
export function gameAt(
  segments: readonly FileSegment[],
  { uri, number, mark }: GameAddress,
): WorkspaceGame | undefined {
  const uris = new Set(
    [...new Set(segments.map((segment) => segment.uri))].filter(
      (each) => comparable(each) === comparable(uri),
    ),
  );
  const own = segments.filter((segment) => uris.has(segment.uri));
  const isMarked = ({ segment, game }: WorkspaceGame): boolean => markOf(segment.table, game) === mark;
  const holder = own.findLast(
    ({ gamesBefore, table }) => gamesBefore < number && number <= gamesBefore + table.count,
  );
  const inPlace = holder && { segment: holder, game: number - 1 - holder.gamesBefore };
  if (inPlace && isMarked(inPlace)) return inPlace;
  const distanceOf = ({ segment, game }: WorkspaceGame): number =>
    Math.abs(gameNumberOf(segment, game) - number);
  return own
    .flatMap((segment) =>
      Array.from({ length: segment.table.count }, (_, game) => ({ segment, game })).filter(isMarked),
    )
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .at(0);
}

/** Where our client shows one game alone. The path only gives the tab its name and its language. */
function loneGameUri(address: GameAddress, title: string, language: string): string {
  const name = shortened(title.replace(/[\p{C}/\\]/gu, ' '), LONGEST_TITLE);
  const path = `/${uriName(address.uri)}/${name}.${language}`;
  return URI.from({ scheme: GAME_SCHEME, path, query: JSON.stringify(address) }).toString();
}

export function addressIn(uri: string): GameAddress | undefined {
  const { scheme, query } = URI.parse(uri);
  try {
    return scheme === GAME_SCHEME ? (JSON.parse(query) as GameAddress) : undefined;
  } catch {
    return undefined;
  }
}

/** Only our own client can show a game of an archive. */
export function canOpen(client: Client, { file }: FileSegment): boolean {
  return client.isOurs || !file?.isReadOnly;
}

/** Turns spans of a game's text, asked for in rising order, into places that the client can open. */
export function locatorFor(client: Client, hit: WorkspaceGame, text: string): (span: Span) => Location {
  const { segment, game } = hit;
  const { file } = segment;
  const isAlone = client.isOurs && file && (file.isReadOnly || file.size > LARGEST_OPENED);
  const uri = isAlone
    ? loneGameUri(addressOf(hit), headingOf(segment.table, game).title, segment.language)
    : segment.uri;
  const origin = isAlone ? FILE_START : originOf(segment, game);
  const place = locator(text);
  const positionAt = (offset: number): Position => {
    const { line, column } = placeIn(origin, place(offset));
    return { line, character: column };
  };
  return ({ start, end }) => ({ uri, range: { start: positionAt(start), end: positionAt(end) } });
}
