// Opening names, found by position so that transpositions work.
import { OPENING_TABLE } from '../generated/openings';
import { positionKey } from '../rules/key';
import type { Position } from '../rules/position';
import type { ChessStep } from './step';

/** The table's longest line is shorter than this, with room for lost tempi. */
export const LAST_OPENING_PLY = 40;

let namesByKey: Map<number, string> | undefined;

function readTable(): Map<number, string> {
  const names = OPENING_TABLE.names.split('\n');
  return new Map(OPENING_TABLE.keys.split(' ').map((key, at) => [Number(key), names[at]]));
}

/** "C60 Ruy Lopez", if exactly this position has a name. */
export function openingName(position: Position): string | undefined {
  return (namesByKey ??= readTable()).get(positionKey(position));
}

export interface NamedStep {
  readonly name: string;
  readonly index: number;
}

/** The last name on the way to a step. */
export function openingAt(step: ChessStep): string | undefined {
  return lastOpening(step)?.name;
}

export function lastOpening(step: ChessStep): NamedStep | undefined {
  let last = step.seek(Math.min(step.index, LAST_OPENING_PLY));
  while (!last.isOrthodox && last.index > 0) last = last.seek(last.index - 1);
  const position = step.seek(0).position();
  const names = [openingName(position)];
  for (const move of last.movesSince(0)) {
    position.play(move);
    names.push(openingName(position));
  }
  const index = names.findLastIndex(Boolean);
  const name = names[index];
  return name ? { name, index } : undefined;
}

/** The name, where this step changes more than its code. */
export function newOpeningAt(step: ChessStep): string | undefined {
  if (step.index === 0 || step.index > LAST_OPENING_PLY || !step.isOrthodox) return undefined;
  const name = openingName(step.position());
  const withoutCode = (each?: string): string | undefined => each?.slice(each.indexOf(' '));
  return name && withoutCode(name) !== withoutCode(openingAt(step.seek(step.index - 1))) ? name : undefined;
}
