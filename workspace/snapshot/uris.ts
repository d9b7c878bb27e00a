import { URI } from 'vscode-uri';
import type { GameDocument } from '../documents/document';

/** Of a game that is shown alone. */
export const GAME_SCHEME = 'scoresheet-game';
const OWN_SCHEMES = ['file', 'untitled'];
/** Old versions, even of a file that has since been renamed or deleted, and games that are shown alone. */
const MIRROR_SCHEMES = ['git', 'gitlens', 'vscode-local-history', GAME_SCHEME];

/** Clients and platforms escape the same address in different ways. */
export function comparable(uri: string): string {
  return URI.parse(uri).toString();
}

export function uriName(uri: string): string {
  return URI.parse(uri).path.replace(/^.*\//, '');
}

export function mayBeFile(uri: string): boolean {
  return !['untitled', ...MIRROR_SCHEMES].includes(URI.parse(uri).scheme);
}

/** Leaves out what only mirrors a file, as one side of a diff does: the same path under another scheme. */
export function withoutMirrors(
  open: readonly GameDocument[],
  listed: readonly { readonly uri: string }[],
): GameDocument[] {
  const schemeOf = ({ uri }: GameDocument): string => URI.parse(uri).scheme;
  const candidates = open.filter((document) => !MIRROR_SCHEMES.includes(schemeOf(document)));
  if (candidates.every((document) => OWN_SCHEMES.includes(schemeOf(document)))) return candidates;
  const workspace = listed.map(({ uri }) => URI.parse(uri));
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
