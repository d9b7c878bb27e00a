// One file that is no PGN text as a database of its own, whether it is in the workspace or not.
import { URI } from 'vscode-uri';
import { whyNameIsKept } from '../../../core/database/baseFiles';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { IndexedFile } from '../../../workspace/database/fileIndex';
import type { Patience } from '../../../workspace/database/workspaceIndex';
import { comparable, uriName } from '../../../workspace/snapshot/uris';
import type { Context, Server } from '../lsp/server';

export function indexedFileAt(uri: string, context: Context): IndexedFile | undefined {
  const wanted = comparable(uri);
  return context.indexedFiles().find(({ key }) => key === wanted);
}

/** A message about a file, with its name in place of its path. A drive's letter may be in either case. */
export function withShortName(message: string, uri: string): string {
  const path = URI.parse(uri).fsPath;
  return message
    .replace(path, () => uriName(uri))
    .replace(path[0].toUpperCase() + path.slice(1), () => uriName(uri));
}

function visit(uri: string, { store }: Context): void {
  const { scheme, fsPath } = URI.parse(uri);
  const { visited } = store.current;
  if (scheme === 'file' && !visited.includes(fsPath)) store.update({ visited: [...visited, fsPath] });
}

/** A file that no folder or setting names is then out of the database again. */
export function leaveFile(uri: string, { store, client }: Context): void {
  const { visited } = store.current;
  const { fsPath } = URI.parse(uri);
  if (!visited.includes(fsPath)) return;
  store.update({ visited: visited.filter((path) => path !== fsPath) });
  client.notify('scoresheet/databaseChanged', {});
}

export async function databaseOfFile(
  uri: string,
  patience: Patience,
  context: Context,
): Promise<WorkspaceDatabase | Refusal> {
  let database = await context.database(patience);
  if (!indexedFileAt(uri, context)) {
    visit(uri, context);
    database = await context.database(patience);
  }
  const indexed = indexedFileAt(uri, context);
  if (!indexed) return { refusal: t('{0} is not among the files that can be read here', uriName(uri)) };
  const said = (message?: string): string[] => (message ? [withShortName(message, uri)] : []);
  const games = indexed.segments.reduce((sum, { table }) => sum + table.count, 0);
  const remarks = said(indexed.problem);
  if (games === 0 && indexed.isDone) return { refusal: remarks.at(0) ?? t('{0} has no games', uriName(uri)) };
  const coverage = { games, remarks, indexing: indexed.isDone ? undefined : database.coverage.indexing };
  return database.ofFile(indexed.file, indexed, { coverage, leftOut: said(indexed.leftOut) });
}

export function serveSingleFiles(server: Server): void {
  server.answer('scoresheet/leaveFile', 'urgent', ({ file }, context) => {
    leaveFile(file, context);
    return null;
  });
  server.answer('scoresheet/whyNameIsKept', 'urgent', ({ file }) => whyNameIsKept(uriName(file)) ?? null);
}
