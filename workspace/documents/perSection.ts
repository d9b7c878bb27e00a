import type { ChessOptions } from '../../core/chess/steps/language';
import { memo, memoWork } from '../../core/work/memo';
import type { Work } from '../../core/work/work';
import { Difference } from './difference';
import type { DocumentIdentity, GameDocument } from './document';
import type { Section } from './section';
import type { SectionContent } from './sectionContent';

/** A section, and what was found in it. */
export interface SectionItems<Item> {
  readonly section: Section;
  readonly index: number;
  readonly items: readonly Item[];
}

interface LastPass<Item> {
  readonly sections: readonly Section[];
  readonly found: readonly SectionItems<Item>[];
}

/** All who follow the same edit share this. */
export const differenceOf = memo(
  (before: readonly Section[], after: readonly Section[]) => new Difference(before, after),
);

const NO_SECTIONS: readonly Section[] = [];

/**
 * Makes a function that gives the sections of a document in which `read` finds something, in order. Each section is
 * read once, and a keystroke looks only at those that it has changed.
 */
export function perSection<Item>(
  read: (content: SectionContent, document: DocumentIdentity) => readonly Item[],
): (document: GameDocument) => Work<readonly SectionItems<Item>[]> {
  const itemsIn = memo((document: DocumentIdentity, content: SectionContent) => read(content, document));
  const entryFor = memo<[DocumentIdentity, ChessOptions], { last?: LastPass<Item> }>(() => ({}));
  return memoWork(function* ({ identity, options, sections }: GameDocument) {
    const entry = entryFor(identity, options);
    const { last } = entry;
    const difference = differenceOf(last?.sections ?? NO_SECTIONS, sections);
    const found: SectionItems<Item>[] = [];
    const add = (index: number): void => {
      const section = sections[index];
      const items = itemsIn(identity, section.content);
      if (items.length > 0) found.push({ section, index, items });
    };
    for (const each of last?.found ?? []) {
      const index = difference.indexAfter(each.index);
      if (index === each.index && sections[index] === each.section) found.push(each);
      else if (index !== undefined) add(index);
    }
    for (let index = difference.head; index < difference.head + difference.come.length; index++) {
      yield;
      add(index);
    }
    entry.last = { sections, found: found.sort((a, b) => a.index - b.index) };
    return found;
  });
}
