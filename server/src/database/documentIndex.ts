// The index of an open document, as its text is now. An edit costs one game's reading, and at first its neighbours'.
import { indexGames } from '../../../core/database/indexing';
import { segmentAfter, type IndexSegment } from '../../../core/database/segment';
import { GameTable } from '../../../core/database/table';
import type { Work } from '../../../core/database/work';
import type { GameDocument } from '../document/document';
import type { Section } from '../document/section';
import { inSlices, LONGEST_READ_WHILE_TYPING } from '../slices';

const SECTIONS_PER_TABLE = 128;

export interface DocumentRun extends IndexSegment {
  readonly sections: readonly Section[];
}

interface Indexed {
  readonly sections: readonly Section[];
  readonly table: GameTable;
}

/** By the first of its sections. */
const indexed = new WeakMap<Section, Indexed>();

function indexedAt(sections: readonly Section[], at: number): Indexed | undefined {
  const known = indexed.get(sections[at]);
  return known?.sections.every((section, step) => section === sections[at + step]) ? known : undefined;
}

/** The section being typed gets a table to itself. */
function groupAt(sections: readonly Section[], at: number, typed: Section | undefined): Section[] {
  let end = at + 1;
  const last = sections[at] === typed ? end : Math.min(sections.length, at + SECTIONS_PER_TABLE);
  while (end < last && sections[end] !== typed && !indexedAt(sections, end)) end++;
  return sections.slice(at, end);
}

/** Gives up once the text changes. What it has done by then is kept. */
function* indexDocument(document: GameDocument, leftOut?: Section): Work<DocumentRun[] | undefined> {
  const { sections, language, options, lastEdited } = document;
  const runs: DocumentRun[] = [];
  for (let at = 0; at < sections.length;) {
    let known = indexedAt(sections, at);
    if (!known) {
      const group = groupAt(sections, at, lastEdited);
      const job = {
        language: language.id,
        options,
        texts: group.map(({ text }) => text),
        isUnread: group[0] === leftOut,
      };
      known = { sections: group, table: new GameTable(yield* indexGames(job)) };
      if (!job.isUnread) indexed.set(group[0], known);
      if (document.sections !== sections || document.isClosed) return undefined;
    }
    runs.push({ ...segmentAfter(runs.at(-1), known.table), sections: known.sections });
    at += known.sections.length;
  }
  return runs;
}

type Underway = WeakMap<readonly Section[], Promise<DocumentRun[] | undefined>>;
const [whole, spared]: Underway[] = [new WeakMap(), new WeakMap()];

/** `sparesTyping` leaves out a very long game that is being typed. */
export async function runsOf(document: GameDocument, sparesTyping: boolean): Promise<DocumentRun[]> {
  while (!document.isClosed) {
    const { sections, lastEdited } = document;
    const isLong = (lastEdited?.text.length ?? 0) > LONGEST_READ_WHILE_TYPING;
    const leftOut = sparesTyping && isLong ? lastEdited : undefined;
    const underway = leftOut ? spared : whole;
    // The problems go first.
    const start = async (): Promise<DocumentRun[] | undefined> => {
      await document.checking;
      return inSlices(indexDocument(document, leftOut));
    };
    if (!underway.has(sections)) underway.set(sections, start());
    const runs = await underway.get(sections);
    if (runs && document.sections === sections) return runs;
  }
  return [];
}

export function textOfRun({ sections }: DocumentRun): string {
  return sections.map(({ text }) => text).join('');
}
