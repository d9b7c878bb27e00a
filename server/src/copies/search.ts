// Looks for duplicate games in each open document, in the background and once the typing has paused.
import { Emitter, RAL, type Disposable } from 'vscode-languageserver';
import { checkPgn } from '../../../core/chess/pgn/check';
import { CopyFinder, type Copy } from '../../../core/database/copies/finder';
import { FingerprintReader, type FingerprintedGame } from '../../../core/database/copies/fingerprintReader';
import type { Work } from '../../../core/database/work';
import { MAX_PROBLEMS } from '../../../core/language/problems';
import type { GameDocument } from '../document/document';
import { oncePerSection } from '../document/perSection';
import type { Section } from '../document/section';
import { inBackground, LONGEST_READ_WHILE_TYPING } from '../slices';

const PAUSE_MILLISECONDS = 300;
/** One more than are ever shown, so that the rest is announced. */
const MOST_KEPT = MAX_PROBLEMS + 1;

export interface PlacedGame extends FingerprintedGame {
  readonly section: Section;
}

export interface CopyPair extends Copy {
  readonly earlier: PlacedGame;
  readonly later: PlacedGame;
}

const gamesIn = oncePerSection((section): PlacedGame[] => {
  const reader = new FingerprintReader();
  checkPgn(section.text, {}, () => reader.nextGame());
  return reader.games.map((game) => ({ ...game, section }));
});

/** Gives up once the text changes. The fingerprints that it has taken by then are kept. */
function* pairsIn(document: GameDocument): Work<CopyPair[] | undefined> {
  const { sections, lastEdited } = document;
  const finder = new CopyFinder();
  const games: PlacedGame[] = [];
  const pairs: CopyPair[] = [];
  for (const section of sections) {
    yield;
    if (document.sections !== sections || document.isClosed) return undefined;
    if (section === lastEdited && section.text.length > LONGEST_READ_WHILE_TYPING) continue;
    for (const later of gamesIn(section)) {
      const copy = finder.add(later.fingerprint, games.push(later) - 1);
      if (copy && pairs.push({ ...copy, earlier: games[copy.place], later }) === MOST_KEPT) return pairs;
    }
  }
  return pairs;
}

function isSameList(one: readonly CopyPair[], other: readonly CopyPair[]): boolean {
  return (
    one.length === other.length &&
    one.every(({ earlier, later }, at) => earlier === other[at].earlier && later === other[at].later)
  );
}

export class Copies {
  /** A search has ended, and the document's duplicates are not those that were known. */
  readonly changed = new Emitter<GameDocument>();
  private readonly found = new WeakMap<GameDocument, readonly CopyPair[]>();
  private readonly timers = new WeakMap<GameDocument, Disposable>();

  constructor(documentChanged: Emitter<GameDocument>, onError: (error: unknown) => void) {
    documentChanged.event((document) => {
      if (document.language.id !== 'pgn') return;
      this.timers.get(document)?.dispose();
      const search = (): void => void this.search(document).catch(onError);
      this.timers.set(document, RAL().timer.setTimeout(search, PAUSE_MILLISECONDS));
    });
  }

  /** Those of the last search, less the games that have been edited since. */
  pairsOf(document: GameDocument): readonly CopyPair[] {
    const holds = ({ section }: PlacedGame): boolean =>
      document.sections[document.indexAt(section.start)] === section;
    const pairs = (this.found.get(document) ?? []).filter(
      ({ earlier, later }) => holds(earlier) && holds(later),
    );
    this.found.set(document, pairs);
    return pairs;
  }

  private async search(document: GameDocument): Promise<void> {
    const { sections } = document;
    await document.checking;
    const pairs = await inBackground(pairsIn(document));
    if (
      !pairs ||
      document.isClosed ||
      document.sections !== sections ||
      isSameList(pairs, this.pairsOf(document))
    )
      return;
    this.found.set(document, pairs);
    this.changed.fire(document);
  }
}
