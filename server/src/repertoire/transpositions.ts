// Where a chapter's line goes on, when it ends in a position that another line reaches too.
import type { Location } from 'vscode-languageserver';
import type { ChessStep } from '../../../core/chess/steps/step';
import { continuationOf, nameOfMove } from '../../../core/repertoire/checks';
import { mayHoldChapters } from '../../../core/repertoire/tagged';
import { finished } from '../../../core/work/work';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Section } from '../../../workspace/documents/section';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { chaptersOfDocument } from './chapters';
import { knownRepertoires } from './repertoires';

export interface Continuation {
  /** Of the next move. */
  readonly location: Location;
  readonly label: string;
}

export function continuationAfter(
  snapshot: Snapshot,
  document: GameDocument,
  section: Section,
  step?: ChessStep,
): Continuation | undefined {
  if (!step || step.index === 0 || step.index < step.lastIndex || document.language.id !== 'pgn')
    return undefined;
  const { start } = step.span;
  // Finding the document's chapters would hold up the first board of a large file.
  const chapters = mayHoldChapters(section.text) ? finished(chaptersOfDocument(document)) : [];
  const own = chapters.find(
    ({ source, span }) => source.start === section.start && span.start <= start && start < span.end,
  );
  const node = own?.chapter.nodeAt(start);
  if (!own || node === undefined) return undefined;
  const repertoireSet = finished(knownRepertoires(snapshot));
  const { chapter, name } = own;
  const places = repertoireSet.named(name.name)?.places.placesOf(chapter.keys[node]);
  const continuation = places && continuationOf({ chapter, node }, places);
  return (
    continuation && {
      location: repertoireSet.locationOf(continuation),
      label: `↪ ${nameOfMove(continuation)}`,
    }
  );
}
