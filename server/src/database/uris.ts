import { URI } from 'vscode-uri';
import { shortened } from '../../../core/text/printable';
import type { GameDocument } from '../document/document';
import type { GameAddress, GameScheme } from './protocol';

const GAME_SCHEME: GameScheme = 'scoresheet-game';
const OWN_SCHEMES = ['file', 'untitled'];
/** Old versions, even of a file that has since been renamed or deleted, and games that are shown alone. */
const COPY_SCHEMES = ['git', 'gitlens', 'vscode-local-history', GAME_SCHEME];
const LONGEST_TITLE = 80;

/** Clients and platforms escape the same address in different ways. */
export function comparable(uri: string): string {
  return URI.parse(uri).toString();
}

export function uriName(uri: string): string {
  return URI.parse(uri).path.replace(/^.*\//, '');
}

export function mayBeFile(uri: string): boolean {
  return !['untitled', ...COPY_SCHEMES].includes(URI.parse(uri).scheme);
}

/** Leaves out what only mirrors a file, as one side of a diff does: the same path under another scheme. */
export function withoutCopies(
  open: readonly GameDocument[],
  listed: () => readonly string[],
): GameDocument[] {
  const schemeOf = ({ uri }: GameDocument): string => URI.parse(uri).scheme;
  const candidates = open.filter((document) => !COPY_SCHEMES.includes(schemeOf(document)));
  if (candidates.every((document) => OWN_SCHEMES.includes(schemeOf(document)))) return candidates;
  const workspace = listed().map((uri) => URI.parse(uri));
  const ownSchemes = new Set([...OWN_SCHEMES, ...workspace.map(({ scheme }) => scheme)]);
  const originals = [...workspace, ...open.map(({ uri }) => URI.parse(uri))].filter(({ scheme }) =>
    ownSchemes.has(scheme),
  );
  // Clients differ in the case of a drive letter.
  const pathOf = ({ path }: URI): string => path.toLowerCase();
  const paths = new Set(originals.map(pathOf));
  return candidates.filter(
    (document) => ownSchemes.has(schemeOf(document)) || !paths.has(pathOf(URI.parse(document.uri))),
  );
}

/** Where our client shows one game alone. The path only gives the tab its name and its language. */
export function loneGameUri(address: GameAddress, title: string, language: string): string {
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
