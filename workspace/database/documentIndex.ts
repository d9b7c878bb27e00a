// The index of an open document. An edit costs one game's reading, and at first its neighbours'.
import { indexGames } from '../../core/database/indexing';
import { segmentAfter } from '../../core/database/segment';
import { GameTable } from '../../core/database/table';
import { fromLast, memoWork } from '../../core/work/memo';
import type { Work } from '../../core/work/work';
import type { GameDocument } from '../documents/document';
import type { Section } from '../documents/section';
import type { SectionContent } from '../documents/sectionContent';
import type { FileSegment } from '../snapshot/fileSource';

const SECTIONS_PER_TABLE = 128;

/** The sections that share one table. */
type SectionGroup = readonly SectionContent[];

/** Keeps each group of the last version that is still whole. The section being typed gets one to itself. */
const groupsOf = fromLast(({ sections, lastEdited }: GameDocument, last?: readonly SectionGroup[]) => {
  const byFirst = new Map(last?.map((group) => [group[0], group]));
  const keptAt = (at: number): SectionGroup | undefined => {
    const group = byFirst.get(sections[at].content);
    return group?.every((content, step) => content === sections[at + step]?.content) ? group : undefined;
  };
  const newAt = (at: number): SectionGroup => {
    const limit = sections[at] === lastEdited ? at + 1 : Math.min(sections.length, at + SECTIONS_PER_TABLE);
    let end = at + 1;
    while (end < limit && sections[end] !== lastEdited && !keptAt(end)) end++;
    return sections.slice(at, end).map(({ content }) => content);
  };
  const groups: SectionGroup[] = [];
  for (let at = 0; at < sections.length; at += groups[groups.length - 1].length)
    groups.push(keptAt(at) ?? newAt(at));
  return groups;
});

const tableOf = memoWork(function* (group: SectionGroup, isUnread: boolean) {
  const [{ language, options }] = group;
  const texts = group.map(({ text }) => text);
  return new GameTable(yield* indexGames({ language: language.id, options, texts, isUnread }));
});

/** `unread` is only counted, unless it has been read already. */
export function* indexDocument(document: GameDocument, unread?: Section): Work<FileSegment[]> {
  const { uri, language, options } = document;
  const segments: FileSegment[] = [];
  for (const group of groupsOf(document.identity, document)) {
    const table =
      tableOf.peek(group, false) ??
      (yield* tableOf(group, group.length === 1 && group[0] === unread?.content));
    let joined: string | undefined;
    const text = (): string => (joined ??= group.map((content) => content.text).join(''));
    segments.push({ ...segmentAfter(segments.at(-1), table), uri, language: language.id, options, text });
  }
  return segments;
}
