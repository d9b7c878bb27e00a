// The workspace's chapters, each with the text that it stands in.
import type { Position, Range } from 'vscode-languageserver';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { chapterGamesOf } from '../../../core/repertoire/replies';
import { chaptersIn, mayHoldChapters, type TaggedChapter } from '../../../core/repertoire/tagged';
import { textOf, type Span } from '../../../core/text/edits';
import { memo, memoWork } from '../../../core/work/memo';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { DocumentIdentity, GameDocument } from '../../../workspace/documents/document';
import { LineTable, inFileFrom } from '../../../workspace/documents/lines';
import { perSection, type SectionItems } from '../../../workspace/documents/perSection';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';
import { locatorFor } from '../database/games';
import type { Context } from '../lsp/server';

/** A section of an open document, or one game of a file. The offsets of its chapters count in it. */
export class ChapterSource {
  constructor(
    readonly uri: string,
    private readonly content: { readonly text: string },
    readonly start: Position,
    readonly isEditable: boolean,
  ) {}

  get text(): string {
    return this.content.text;
  }

  rangeOf({ start, end }: Span): Range {
    const lines = linesOf(this.content);
    return {
      start: inFileFrom(this.start, lines.positionAt(start)),
      end: inFileFrom(this.start, lines.positionAt(end)),
    };
  }
}

/** Not a section's own, since asking for many of those would push out the analysis of the game being typed. */
const linesOf = memo(({ text }: { readonly text: string }) => new LineTable(text));

export interface WorkspaceChapter extends TaggedChapter {
  readonly source: ChapterSource;
  readonly uri: string;
  /** The PGN of this game alone. */
  readonly text: string;
}

function placed(tagged: readonly TaggedChapter[], source: ChapterSource): WorkspaceChapter[] {
  return tagged.map((each) => ({ ...each, source, uri: source.uri, text: textOf(source.text, each.span) }));
}

const taggedIn = perSection((content) => {
  const chess = content.language === pgnLanguage && mayHoldChapters(content.text) && content.chess;
  return chess ? chaptersIn(chess) : [];
});

const placedIn = memo((found: SectionItems<TaggedChapter>, { uri }: DocumentIdentity) =>
  placed(found.items, new ChapterSource(uri, found.section.content, found.section.start, true)),
);

export const chaptersOfDocument = memoWork(function* (document: GameDocument) {
  return (yield* taggedIn(document)).flatMap((found) => placedIn(found, document.identity));
});

const entryFor = memo<[FileSegment], { chapters?: readonly WorkspaceChapter[] }>(() => ({}));

/** The index says which games of the files are chapters, and only those are read again. */
export async function chaptersOfFiles(
  database: WorkspaceDatabase,
  { client, task }: Context,
): Promise<WorkspaceChapter[]> {
  const reader = database.texts();
  async function read(segment: FileSegment): Promise<WorkspaceChapter[] | undefined> {
    const chapters: WorkspaceChapter[] = [];
    for (const game of chapterGamesOf(segment.table)) {
      // A file that has changed meanwhile is read after the next listing.
      const text = await reader
        .textOf({ segment, game })
        .catch((error) => client.connection.console.warn(String(error)));
      if (text === undefined) return undefined;
      const { uri, range } = locatorFor(client, { segment, game }, '')({ start: 0, end: 0 });
      const source = new ChapterSource(
        uri,
        { text },
        range.start,
        uri === segment.uri && !segment.file?.isReadOnly,
      );
      chapters.push(...placed(chaptersIn(pgnLanguage.analyze(text, {})), source));
      await task.pause();
    }
    return chapters;
  }
  const all: WorkspaceChapter[] = [];
  try {
    for (const segment of database.segments.filter(
      ({ file, language }) => file && language === pgnLanguage.id,
    )) {
      const entry = entryFor(segment);
      const chapters = entry.chapters ?? (await read(segment));
      // Another request may have read them first, and a chapter is known by its identity.
      all.push(...((entry.chapters ??= chapters) ?? []));
    }
    return all;
  } finally {
    await reader.close();
  }
}
