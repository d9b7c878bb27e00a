// Rename Symbol on a player, an event or a site.
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { RenameParams, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import {
  gamesToRename,
  nameAt,
  readNewName,
  type NameInTag,
  type Renaming,
} from '../../../core/database/rename/renaming';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { partsOfDocument, type Part } from '../database/database';
import type { Hit } from '../database/games';
import { comparable, uriName } from '../database/uris';
import type { GameDocument } from '../document/document';
import { versionedEdit } from '../document/workspaceEdit';
import type { DocumentPosition, Session } from '../session';
import { backgroundPacer } from '../slices';
import { editsOfFile, whyNotEditable } from './files';
import { namesInMoveFiles, type MoveFileNames } from './moveFiles';
import { chooseSpellings, otherSpellings } from './spellings';

/** An editor loads every file that it changes. */
const MOST_GAMES = 20_000;
const MOST_MEGABYTES = 200;
const MOST_FILES_NAMED = 5;

function refuse(reason: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, reason);
}

function accepted<T extends object | string>(answer: T | Refusal): T {
  return typeof answer === 'object' && 'refusal' in answer ? refuse(answer.refusal) : answer;
}

function nameUnder(session: Session, params: DocumentPosition): NameInTag {
  const spot = session.spotAt(params);
  return accepted(nameAt(spot?.section.language.id ?? '', spot?.section.text ?? '', spot?.offset ?? 0));
}

interface Reach {
  readonly own: Part[];
  /** Open texts that are outside the workspace, or not yet saved. */
  readonly outside: Part[];
}

/** The database's further paths are for reference, and not the user's to change. Nor is a file that is merely open. */
async function partsInReach(session: Session, document: GameDocument): Promise<Reach> {
  const { parts, coverage } = await session.database.snapshot('whole');
  if (coverage.indexing) refuse(t('Indexing is stopped, so not all games are known. Resume it first'));
  const folders = (await session.folders()).map((uri) => comparable(uri).replace(/\/?$/, '/'));
  const isInside = ({ uri }: Part): boolean => folders.some((folder) => comparable(uri).startsWith(folder));
  const others = parts.filter(({ uri }) => uri !== document.uri);
  return {
    own: [...(await partsOfDocument(document, false)), ...others.filter(isInside)],
    outside: others.filter((part) => !part.file && !isInside(part)),
  };
}

async function gamesByFile(
  parts: readonly Part[],
  moveFiles: MoveFileNames,
  renaming: Renaming,
  token: CancellationToken,
): Promise<Hit[][]> {
  const [byFile, pause] = [new Map<string, Hit[]>(), backgroundPacer(token)];
  for (const part of parts) {
    const games =
      moveFiles
        .get(part)
        ?.flatMap((names, game) => (names.some((name) => renaming.spellings.has(name)) ? game : [])) ??
      gamesToRename(renaming, part.table);
    const hits = games.map((game) => ({ part, game }));
    if (hits.length > 0) byFile.set(part.uri, (byFile.get(part.uri) ?? []).concat(hits));
    await pause();
  }
  return [...byFile.values()];
}

function refuseIfTooLarge(files: readonly Hit[][]): void {
  const games = files.reduce((sum, hits) => sum + hits.length, 0);
  const bytes = files.reduce((sum, [{ part }]) => sum + (part.file?.size ?? 0), 0);
  if (games > MOST_GAMES || bytes > MOST_MEGABYTES * 2 ** 20)
    refuse(t('One rename changes at most {0} games, in {1} MB of files', MOST_GAMES, MOST_MEGABYTES));
}

function listOf(files: readonly string[]): string {
  const named = files.slice(0, MOST_FILES_NAMED).join(', ');
  return files.length > MOST_FILES_NAMED
    ? t('{0}, and {1} more', named, files.length - MOST_FILES_NAMED)
    : named;
}

async function editsByFile(
  session: Session,
  renaming: Renaming,
  files: readonly Hit[][],
  token: CancellationToken,
): Promise<{ edits: Map<string, TextEdit[]>; leftOut: Map<string, string> }> {
  const [edits, leftOut] = [new Map<string, TextEdit[]>(), new Map<string, string>()];
  refuseIfTooLarge(files.filter(([{ part }]) => !whyNotEditable(session, part)));
  for (const hits of files) {
    const { part } = hits[0];
    const found = whyNotEditable(session, part) ?? (await editsOfFile(session, renaming, hits, token));
    if (typeof found === 'string') leftOut.set(part.uri, found);
    else edits.set(part.uri, found);
  }
  return { edits, leftOut };
}

async function rename(
  session: Session,
  params: RenameParams,
  token: CancellationToken,
): Promise<WorkspaceEdit | null> {
  const { documents, capabilities } = session;
  const [name, newName] = [nameUnder(session, params), accepted(readNewName(params.newName))];
  const document = documents.get(params.textDocument.uri);
  if (!document) return null;
  const versions = new Map([...documents].map(([uri, { version }]) => [uri, version]));
  const { own, outside } = await partsInReach(session, document);
  const moveFiles = await namesInMoveFiles(session, [...own, ...outside], name, token);
  const others = (await otherSpellings(own, moveFiles, name, token)).filter(({ value }) => value !== newName);
  const chosen = await chooseSpellings(session, others, newName);
  // An empty edit, since VS Code would answer `null` with "No result".
  if (!chosen) return {};
  const renaming = { tags: name.tags, spellings: new Set([name.value, ...chosen]), newName };
  const files = await gamesByFile(own, moveFiles, renaming, token);
  const { edits, leftOut } = await editsByFile(session, renaming, files, token);
  for (const [{ part }] of await gamesByFile(outside, moveFiles, renaming, token))
    leftOut.set(part.uri, t('it is outside the workspace'));
  if ([...versions].some(([uri, version]) => (documents.get(uri)?.version ?? version) !== version))
    refuse(t('The text changed meanwhile, so nothing was renamed'));
  const ownReason = leftOut.get(document.uri);
  if (ownReason) refuse(t('This file cannot take the new name: {0}', ownReason));
  if (leftOut.size > 0)
    session.tell(
      'warning',
      t('Not renamed in: {0}', listOf([...leftOut].map(([uri, why]) => `${uriName(uri)} (${why})`))),
    );
  const elsewhere = [...edits.keys()].filter((uri) => uri !== document.uri);
  if (elsewhere.length > 0)
    session.tell('information', t('Also renamed in: {0}', listOf(elsewhere.map(uriName))));
  return versionedEdit(capabilities, edits, (uri) => versions.get(uri));
}

export function provideRename(session: Session): void {
  session.connection.onPrepareRename((params) => {
    const { span, value } = nameUnder(session, params);
    const range = session.spotAt(params)?.section.rangeOf(span);
    return range && { range, placeholder: value };
  });
  session.connection.onRenameRequest((params, token) => rename(session, params, token));
}
