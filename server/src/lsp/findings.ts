// What a source of diagnostics is. `diagnostics/sources.ts` lists them.
import type { DiagnosticRelatedInformation, Range, TextEdit } from 'vscode-languageserver';
import { capped, type FindingSeverity } from '../../../core/language/problems';
import type { Work } from '../../../core/work/work';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import type { Client } from './client';
import type { Context } from './server';

export type QuickFix = { readonly title: string } & (
  { readonly edits: TextEdit[] } | { readonly command: string; readonly argument: unknown }
);

export interface Finding {
  readonly range: Range;
  readonly severity: FindingSeverity;
  readonly code: string;
  readonly message: string;
  /** Drawn faded rather than underlined. */
  readonly dimmed?: boolean;
  readonly related?: DiagnosticRelatedInformation[];
  /** Called only when the cursor is on the finding. */
  fixes?(): QuickFix[];
}

export interface DiagnosticSource {
  /** Runs at each keystroke, so it must be quick: read the text through `perSection`. */
  find(document: GameDocument, snapshot: Snapshot, client: Client): Work<Finding[]> | Finding[];
  /** Slow work, which starts once typing has paused and is cancelled by the next key. It stores what `find` needs. */
  afterPause?(context: Context): Promise<void>;
}

/** At most as many as an editor is sent, the gravest first. Only those are described. */
export function shownOf<Item extends { readonly severity: FindingSeverity }>(
  items: readonly Item[],
  describe: (item: Item) => Finding,
): Finding[] {
  const all = items.map((item) => ({ severity: item.severity, finding: () => describe(item) }));
  const shown = capped(all, (last, notice) => ({
    ...notice,
    finding: () => ({ range: last.finding().range, ...notice }),
  }));
  return shown.map(({ finding }) => finding());
}
