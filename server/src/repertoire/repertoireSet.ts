// The workspace's repertoires at one moment.
import type { Location } from 'vscode-languageserver';
import type { Chapter } from '../../../core/repertoire/chapter';
import type { ChapterPlace } from '../../../core/repertoire/places';
import { Repertoire } from '../../../core/repertoire/repertoire';
import { groupedByName } from '../../../core/repertoire/tagged';
import { sameOrNew } from '../../../core/work/memo';
import type { WorkspaceChapter } from './chapters';

export class RepertoireSet {
  readonly repertoires: readonly Repertoire[];
  private readonly owners: ReadonlyMap<Chapter, WorkspaceChapter>;

  /** A repertoire whose chapters are as they were in `earlier` is kept, with all that is known of it. */
  constructor(
    readonly chapters: readonly WorkspaceChapter[],
    earlier?: RepertoireSet,
  ) {
    this.owners = new Map(chapters.map((each) => [each.chapter, each]));
    const repertoires = [...groupedByName(chapters)].map(([name, group]) => {
      const own = group.map(({ chapter }) => chapter);
      const known = earlier?.named(name);
      if (!known) return new Repertoire(group[0].name, own);
      return sameOrNew(own, known.chapters) === known.chapters ? known : known.withChapters(own);
    });
    this.repertoires = sameOrNew(repertoires, earlier?.repertoires);
  }

  named(name: string): Repertoire | undefined {
    return this.repertoires.find((each) => each.name === name);
  }

  has({ chapter }: ChapterPlace): boolean {
    return this.owners.has(chapter);
  }

  ownerOf({ chapter }: ChapterPlace): WorkspaceChapter {
    const owner = this.owners.get(chapter);
    if (!owner) throw new RangeError('The chapter is of another set');
    return owner;
  }

  locationOf(place: ChapterPlace): Location {
    const { uri, source } = this.ownerOf(place);
    return { uri, range: source.rangeOf(place.chapter.spanOf(place.node)) };
  }
}
