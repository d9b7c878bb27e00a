// Shortens a game's changes for a person to read. JSON has every one.
import { t } from '../text/l10n';
import type { Change, GameChanges } from './changes';
import { groupBy } from './lists';
import { holdsShapes } from './notes';
import { differingParts } from './wording';

/** Beyond this many, the changes of a command such as `[%clk]` are counted. */
const MOST_LISTED = 5;

/** Equal for changes that may be told as one. */
function groupOf(change: Change): string | Change {
  const { kind, what, name = '', moves } = change;
  if (what === 'command' && !holdsShapes(name)) return `${kind} ${name}`;
  return what === 'line' && (kind === 'added' || kind === 'removed') ? `after ${moves}` : change;
}

/** A corrected move makes a new line of all that follows it. */
function correction(lines: readonly Change[]): Change | undefined {
  const [removed, added] = ['removed', 'added'].map((kind) => lines.find((line) => line.kind === kind));
  if (lines.length !== 2 || !removed?.old || !added?.new) return undefined;
  const [old, now] = differingParts(removed.old, added.new);
  if (now === added.new) return undefined;
  const description = `${added.moves} ${t('{0} is now {1}', `(${old})`, `(${now})`)}`.trimStart();
  return { ...added, kind: 'changed', old: removed.old, description };
}

function asOne(group: readonly Change[]): Change | undefined {
  const [{ kind, what, name, offset }] = group;
  if (what === 'line') return correction(group);
  if (group.length <= MOST_LISTED) return undefined;
  return { kind, what, name, offset, description: t('{0} after {1} moves', `[%${name}]`, group.length) };
}

export function condensed(game: GameChanges): GameChanges {
  const changes = [...groupBy(game.changes, groupOf).values()].flatMap((group) => asOne(group) ?? group);
  const isOfMoves = ({ what }: Change): number => Number(what !== 'tag' && what !== 'result');
  return { ...game, changes: changes.sort((a, b) => isOfMoves(a) - isOfMoves(b) || a.offset - b.offset) };
}
