// Rename Symbol on a player, an event or a site.
import {
  LSPErrorCodes,
  PrepareRenameRequest,
  RenameRequest,
  ResponseError,
  type Position,
  type RenameParams,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import {
  gamesToRename,
  nameAt,
  readNewName,
  type NameInTag,
  type Renaming,
} from '../../../core/database/rename/renaming';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import type { Work } from '../../../core/work/work';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import { indexDocument } from '../../../workspace/database/documentIndex';
import type { GameDocument } from '../../../workspace/documents/document';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';
import { comparable, uriName } from '../../../workspace/snapshot/uris';
import type { WorkspaceGame } from '../database/games';
import type { Context, Server } from '../lsp/server';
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

function nameUnder(document: GameDocument, position: Position): NameInTag {
  const { section, offset } = document.sectionAt(position);
  return accepted(nameAt(document.language.id, section.text, offset));
}

interface RenameScope {
  readonly own: FileSegment[];
  /** Open texts that are outside the workspace, or not yet saved. */
  readonly outside: FileSegment[];
}

/** The database's further paths are for reference, and not the user's to change. Nor is a file that is merely open. */
async function scopeOf(
  document: GameDocument,
  database: WorkspaceDatabase,
  { client, task }: Context,
): Promise<RenameScope> {
  if (database.coverage.indexing)
    refuse(t('Indexing is stopped, so not all games are known. Resume it first'));
  const folders = (await client.folders()).map((uri) => comparable(uri).replace(/\/?$/, '/'));
  const isInside = ({ uri }: FileSegment): boolean =>
    folders.some((folder) => comparable(uri).startsWith(folder));
  const others = database.segments.filter(({ uri }) => uri !== document.uri);
  return {
    own: [...(await task.run(indexDocument(document))), ...others.filter(isInside)],
    outside: others.filter((segment) => !segment.file && !isInside(segment)),
  };
}

function* gamesByFile(
  segments: readonly FileSegment[],
  moveFiles: MoveFileNames,
  renaming: Renaming,
): Work<WorkspaceGame[][]> {
  const byFile = new Map<string, WorkspaceGame[]>();
  for (const segment of segments) {
    const games =
      moveFiles
        .get(segment)
        ?.flatMap((names, game) => (names.some((name) => renaming.spellings.has(name)) ? game : [])) ??
      gamesToRename(renaming, segment.table);
    const hits = games.map((game) => ({ segment, game }));
    if (hits.length > 0) byFile.set(segment.uri, (byFile.get(segment.uri) ?? []).concat(hits));
    yield;
  }
  return [...byFile.values()];
}

function refuseIfTooLarge(files: readonly WorkspaceGame[][]): void {
  const games = files.reduce((sum, hits) => sum + hits.length, 0);
  const bytes = files.reduce((sum, [{ segment }]) => sum + (segment.file?.size ?? 0), 0);
  if (games > MOST_GAMES || bytes > MOST_MEGABYTES * 2 ** 20)
    refuse(t('One rename changes at most {0} games, in {1} MB of files', MOST_GAMES, MOST_MEGABYTES));
}

function listOf(files: readonly string[]): string {
  const named = files.slice(0, MOST_FILES_NAMED).join(', ');
  return files.length > MOST_FILES_NAMED
    ? t('{0}, and {1} more', named, files.length - MOST_FILES_NAMED)
    : named;
}

async function rename(
  document: GameDocument,
  params: RenameParams,
  context: Context,
): Promise<WorkspaceEdit> {
  const { snapshot, client, task, store } = context;
  const name = nameUnder(document, params.position);
  const newName = accepted(readNewName(params.newName));
  const database = await context.database('whole');
  const { own, outside } = await scopeOf(document, database, context);
  const moveFiles = await namesInMoveFiles(database, [...own, ...outside], name, task);
  const others = (await task.run(otherSpellings(own, moveFiles, name))).filter(
    ({ value }) => value !== newName,
  );
  const chosen = await chooseSpellings(client, others, newName);
  // An empty edit, since VS Code would answer `null` with "No result".
  if (!chosen) return {};
  const renaming = { tags: name.tags, spellings: new Set([name.value, ...chosen]), newName };
  const files = await task.run(gamesByFile(own, moveFiles, renaming));
  refuseIfTooLarge(files.filter(([{ segment }]) => !whyNotEditable(segment, context)));
  const edits = new Map<string, TextEdit[]>();
  const leftOut = new Map<string, string>();
  for (const hits of files) {
    const [{ segment }] = hits;
    const found = whyNotEditable(segment, context) ?? (await editsOfFile(renaming, hits, database, context));
    if (typeof found === 'string') leftOut.set(segment.uri, found);
    else edits.set(segment.uri, found);
  }
  for (const [{ segment }] of await task.run(gamesByFile(outside, moveFiles, renaming)))
    leftOut.set(segment.uri, t('it is outside the workspace'));
  // It has waited for the user, and not every client checks the versions of an edit.
  const now = store.current.documents;
  if ([...snapshot.documents].some(([uri, { version }]) => (now.get(uri)?.version ?? version) !== version))
    refuse(t('The text changed meanwhile, so nothing was renamed'));
  const ownReason = leftOut.get(document.uri);
  if (ownReason) refuse(t('This file cannot take the new name: {0}', ownReason));
  const skipped = [...leftOut].map(([uri, why]) => `${uriName(uri)} (${why})`);
  if (skipped.length > 0) client.tell('warning', t('Not renamed in: {0}', listOf(skipped)));
  const elsewhere = [...edits.keys()].filter((uri) => uri !== document.uri);
  if (elsewhere.length > 0)
    client.tell('information', t('Also renamed in: {0}', listOf(elsewhere.map(uriName))));
  return client.workspaceEdit(snapshot, edits);
}

export function provideRename(server: Server): void {
  server.onDocument(PrepareRenameRequest.type, 'urgent', (document, { position }) => {
    const { span, value } = nameUnder(document, position);
    return { range: document.sectionAt(position).section.rangeOf(span), placeholder: value };
  });
  server.onDocument(RenameRequest.type, 'background', rename);
}
