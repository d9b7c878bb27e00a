// The workspace's repertoires. Chapters in open documents follow each keystroke, and those in files follow after a pause.
import { fromLast, memoWork, sameOrNew } from '../../../core/work/memo';
import type { Work } from '../../../core/work/work';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { Patience } from '../../../workspace/database/workspaceIndex';
import { Stored, countedDocuments, type Snapshot } from '../../../workspace/snapshot/snapshot';
import { comparable } from '../../../workspace/snapshot/uris';
import type { Context } from '../lsp/server';
import { chaptersOfDocument, chaptersOfFiles, type WorkspaceChapter } from './chapters';
import { RepertoireSet } from './repertoireSet';

const FILE_CHAPTERS = new Stored<readonly WorkspaceChapter[]>([]);

const setOf = fromLast((chapters: readonly WorkspaceChapter[], last?: RepertoireSet) =>
  last && sameOrNew(chapters, last.chapters) === last.chapters ? last : new RepertoireSet(chapters, last),
);

/** The open documents come first, so that what is reported once is reported where it can be seen. */
const repertoiresWith = memoWork(function* (snapshot: Snapshot, inFiles: readonly WorkspaceChapter[]) {
  const inDocuments: (readonly WorkspaceChapter[])[] = [];
  for (const document of countedDocuments(snapshot)) inDocuments.push(yield* chaptersOfDocument(document));
  const open = new Set(inFiles.length > 0 ? [...snapshot.documents.keys()].map(comparable) : []);
  const closed = new Set(
    [...new Set(inFiles.map(({ uri }) => uri))].filter((uri) => !open.has(comparable(uri))),
  );
  // A game that is shown alone is a copy, so its chapter stays.
  const kept = inFiles.filter(({ uri, source }) => closed.has(uri) || !source.isEditable);
  return setOf(snapshot.identity, [...inDocuments, kept].flat());
});

/** With the files as they were last read. It asks nothing of the database. */
export function knownRepertoires(snapshot: Snapshot): Work<RepertoireSet> {
  return repertoiresWith(snapshot, FILE_CHAPTERS.in(snapshot));
}

/** With the files as they are in that database. */
export async function readRepertoires(database: WorkspaceDatabase, context: Context): Promise<RepertoireSet> {
  const inFiles = await chaptersOfFiles(database, context);
  context.store.set(FILE_CHAPTERS, (last) => sameOrNew(inFiles, last));
  return context.task.run(repertoiresWith(database.snapshot, inFiles));
}

export async function allRepertoires(context: Context, patience: Patience = 'whole'): Promise<RepertoireSet> {
  return readRepertoires(await context.database(patience), context);
}
