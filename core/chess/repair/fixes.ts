// Turns repairs into quick fixes, whose titles say what they change and how many later moves then play.
import type { Fix } from '../../language/contract';
import type { Edit, Span } from '../../text/edits';
import { t } from '../../text/l10n';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { writeSan } from '../rules/san';
import { findRepairs, type Repair } from './search';
import type { Correction, Scoresheet } from './scoresheet';

/** What a notation supplies for repairs: the scoresheet, names for its entries, and the edits for a correction. */
export interface RepairWriter {
  readonly scoresheet: Scoresheet;
  /** The half-move of the first entry in its game, from 1. */
  readonly firstPly: number;
  readonly isVariation: boolean;
  /** The entry as it is written, with where to find it. */
  nameOf(at: number): string;
  spanOf(at: number): Span;
  hasVariations?(at: number): boolean;
  /** `isPlaced` adds where the moves go. */
  spell(position: Position, moves: readonly Move[], isPlaced: boolean, at: number): string;
  /** In text order. The first is at the correction's place. */
  edits(correction: Correction, before: Position): Edit[];
  /** The same, with a comment that says what stood there. */
  notedEdits(correction: Correction, before: Position): Edit[];
}

export interface RepairFacts {
  readonly kind: Correction['kind'];
  readonly ply: number;
  /** The move that then stands at that half-move; for a removal, the one that goes. */
  readonly san: string;
  /** How many later moves then play. */
  readonly plays: number;
  readonly complete: boolean;
  /** How many other repairs fit equally well. */
  readonly rivals: number;
  readonly sure: boolean;
  readonly variation: boolean;
}

export interface RepairFix extends Fix {
  readonly repair: RepairFacts;
  /** The edits plus a comment that records the old text, for repairs that are made unattended. */
  notedEdits(): Edit[];
}

export function isRepair(fix: Fix): fix is RepairFix {
  return 'repair' in fix;
}

/** The words of the comment that a repair leaves. `written` are the entries that it replaces. */
export function noteOn({ kind }: Correction, written: readonly string[]): string {
  if (kind === 'insert') return t('Repaired: was missing');
  const old = written.join(' ');
  return kind === 'remove' ? t('Repaired: {0} was written twice', old) : t('Repaired: was {0}', old);
}

function describeCorrection(writer: RepairWriter, { correction, before }: Repair): string {
  const { kind, at, resume, moves } = correction;
  const first = writer.nameOf(at);
  const last = writer.nameOf(Math.max(at, resume - 1));
  if (kind === 'change') return t('Change {0} to {1}', first, writer.spell(before, moves, false, at));
  if (kind === 'insert') return t('Insert {0}', writer.spell(before, moves, true, at));
  if (kind === 'remove')
    return resume - at === 1
      ? t('Remove the repeat of {0}', writer.nameOf(at - 1))
      : t('Remove the repeat of {0} and {1}', writer.nameOf(at - 2), writer.nameOf(at - 1));
  return resume - at === 4
    ? t('Swap the pairs from {0} and {1}', first, writer.nameOf(at + 2))
    : t('Swap {0} and {1}', first, last);
}

function titleOf(action: string, { plays, complete, rivals }: RepairFacts, goesFurthest: boolean): string {
  let title = complete
    ? t('{0}: the other {1} moves then play', action, plays)
    : t('{0}: the next {1} moves then play', action, plays);
  if (plays < 2) title = plays === 0 ? action : t('{0}: the next move then plays', action);
  return rivals > 0 && goesFurthest ? t('{0} (one of {1} that fit equally)', title, rivals + 1) : title;
}

function fixOf(writer: RepairWriter, found: Repair, best: Repair): RepairFix {
  const { entries, played, isWhole } = writer.scoresheet;
  const { correction, before, reach, rivals } = found;
  const { kind, at, resume, moves } = correction;
  // Variations stay where they are, and would then follow another move.
  const strandsVariation =
    (kind === 'remove' || kind === 'swap') &&
    entries.slice(at, resume).some((_, i) => writer.hasVariations?.(at + i));
  const isSure = found.isSure && !strandsVariation;
  const copied = at - (resume - at);
  const original = (): Position =>
    played.slice(0, copied).reduce((last, move) => last.after(move), writer.scoresheet.start);
  const repair = {
    kind,
    ply: writer.firstPly + at,
    san: kind === 'remove' ? writeSan(original(), played[copied]) : writeSan(before, moves[0]),
    plays: reach - resume,
    complete: isWhole && reach === entries.length,
    rivals,
    sure: isSure,
    variation: writer.isVariation,
  };
  const title = titleOf(describeCorrection(writer, found), repair, reach === best.reach);
  // Blame an earlier move only if later moves confirm the repair. Otherwise the move just typed is the likelier
  // mistake.
  const isSuspect = at < played.length && reach > played.length + 1 && (found === best || rivals > 0);
  return {
    title,
    edits: writer.edits(correction, before),
    isInDoubt: !isSure,
    blame: isSuspect ? { ...writer.spanOf(at), message: t('The slip may be here. {0}', title) } : undefined,
    repair,
    notedEdits: () => writer.notedEdits(correction, before),
  };
}

/** The repairs, and then those of the other fixes that do something else. */
export function withRepairs(writer: RepairWriter, others: readonly Fix[]): Fix[] {
  const repairs = findRepairs(writer.scoresheet).map((repair, _, [best]) => fixOf(writer, repair, best));
  const made = new Set(repairs.map(({ edits }) => JSON.stringify(edits)));
  return [...repairs, ...others.filter(({ edits }) => !made.has(JSON.stringify(edits)))];
}
