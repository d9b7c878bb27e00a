// Every source of diagnostics, in the order in which their findings are listed.
import { memoWork } from '../../../core/work/memo';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { duplicateGames } from '../copies/findings';
import { repertoireFaults } from '../engine/repertoireCheck';
import type { Client } from '../lsp/client';
import { shownOf, type DiagnosticSource } from '../lsp/findings';
import { textProblems } from '../problems/textProblems';
import { undecodedText } from '../problems/undecodedText';
import { repertoireChecks } from '../repertoire/findings';
import { reviewedMoves } from '../review/findings';

export const SOURCES: readonly DiagnosticSource[] = [
  undecodedText,
  textProblems,
  duplicateGames,
  repertoireChecks,
  reviewedMoves,
  repertoireFaults,
];

/** The diagnostics and the quick fixes of one moment share these. */
export const findingsFrom = memoWork(function* (
  snapshot: Snapshot,
  document: GameDocument,
  source: DiagnosticSource,
  client: Client,
) {
  const found = source.find(document, snapshot, client);
  return shownOf(Array.isArray(found) ? found : yield* found, (finding) => finding);
});
