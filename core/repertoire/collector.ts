// Sorts the games of some files into repertoires.
import { findTag } from '../chess/pgn/syntax/tags';
import { REPERTOIRE_TAG } from '../chess/pgn/tags/repertoireTag';
import { isBlank } from '../chess/pgn/tags/unknown';
import { WHITE, type Colour } from '../chess/rules/piece';
import type { GameTree } from '../chess/tree/gameTree';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { chapterOfTree, type Chapter } from './chapter';
import { Repertoire, readRepertoireName } from './repertoire';

/** Where the side is not known, no move can be told for one to avoid. */
function withoutSigns(tree: GameTree): GameTree {
  const nodes = [...tree.children];
  for (const node of nodes) {
    node.nags = [];
    for (const child of node.children) nodes.push(child);
  }
  return tree;
}

/** A Chess Forge workbook says so of the games that illustrate its chapters. */
function isIllustration({ header }: GameTree): boolean {
  return /^(model game|exercise)$/i.test(findTag(header.tags, 'ContentType')?.value ?? '');
}

export class ChapterCollector {
  /** By their names. */
  readonly tagged = new Map<string, Repertoire>();
  /** By file, its games. Undefined once one of them has a tag. */
  private readonly files = new Map<string, Chapter[] | undefined>();

  /** `side` is that of the games with no Repertoire tag. With none they are passed over. */
  constructor(private readonly side?: Colour | 'either') {}

  /** The games of the files in which none is tagged. */
  get untagged(): Chapter[] {
    return [...this.files.values()].flatMap((chapters) => chapters ?? []);
  }

  /** Those that have a move, with the untagged games as one more. */
  get all(): Repertoire[] {
    const side = this.side === 'either' ? WHITE : (this.side ?? WHITE);
    const unnamed = new Repertoire({ side, name: '' }, this.untagged);
    return [...this.tagged.values(), unnamed].filter(({ isEmpty }) => !isEmpty);
  }

  isUntagged(file: string): boolean {
    return this.files.get(file) !== undefined;
  }

  /** Gives the reason if its tag does not read. The tree may be changed. */
  add(file: string, tree: GameTree): string | undefined {
    const { side, files, tagged } = this;
    const value = findTag(tree.header.tags, REPERTOIRE_TAG)?.value ?? '';
    if (isBlank(value)) {
      if (!files.has(file)) files.set(file, []);
      if (isIllustration(tree)) return undefined;
      if (side === 'either') files.get(file)?.push(chapterOfTree(withoutSigns(tree), WHITE));
      else if (side !== undefined) files.get(file)?.push(chapterOfTree(tree, side));
      return undefined;
    }
    const name = readRepertoireName(value);
    if (!name) return t('a Repertoire tag must start with white or black, not {0}', quoted(value));
    const repertoire = tagged.get(name.name) ?? new Repertoire(name);
    tagged.set(name.name, repertoire);
    repertoire.add(chapterOfTree(tree, name.side));
    files.set(file, undefined);
    return undefined;
  }
}
