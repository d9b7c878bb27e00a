// Scores how likely two games are to be versions of one. 0 means that they are not.
import { countShared } from './lists';
import type { Profile } from './profile';

/** Different games often share this many half-moves, so sharing them says nothing. */
const OPENING_PLIES = 10;
/** In half-moves. Up to this length, different games may have all the same moves. */
const LONGEST_ARRANGED_DRAW = 40;

function sharedMainMoves(a: Profile, b: Profile): number {
  let count = 0;
  while (count < a.mainMoves.length && a.mainMoves[count] === b.mainMoves[count]) count++;
  return count;
}

/** The share of the naming tags, among those that both have, on which they agree. */
function agreement(a: Profile, b: Profile): number {
  const inBoth = [...a.names].filter(([name]) => b.names.has(name));
  if (inBoth.length === 0) return 0.5;
  return inBoth.filter(([name, value]) => b.names.get(name) === value).length / inBoth.length;
}

function differIn(a: Profile, b: Profile, name: string): boolean {
  return a.names.has(name) && b.names.has(name) && a.names.get(name) !== b.names.get(name);
}

function haveOtherPlayers(a: Profile, b: Profile): boolean {
  return differIn(a, b, 'white') && differIn(a, b, 'black');
}

function hasSameId(a: Profile, b: Profile): boolean {
  return a.id !== undefined && a.id === b.id;
}

/** Played games can follow each other far into theory. Under other names, they are one only if played to the same end. */
function areOtherPlayedGames(a: Profile, b: Profile): boolean {
  if (!a.isFinished || !b.isFinished || a.name === b.name) return false;
  const shared = sharedMainMoves(a, b);
  const isOnePairing = !differIn(a, b, 'white') && !differIn(a, b, 'black');
  if (isOnePairing && agreement(a, b) > 0.5 && !differIn(a, b, 'round')) return false;
  const isSameLine = shared === Math.max(a.mainMoves.length, b.mainMoves.length);
  return !isSameLine || (shared <= LONGEST_ARRANGED_DRAW && agreement(a, b) < 0.5);
}

/** For a game and a later one. `isNameUnique` says that no other game has their name. */
export function likenessOfEdited(old: Profile, now: Profile, isNameUnique: () => boolean): number {
  const [before, after] = [new Set(old.features), new Set(now.features)];
  const shared = countShared(before, after);
  const [least, most] = [Math.min(before.size, after.size), Math.max(before.size, after.size)];
  const opening = Math.min(OPENING_PLIES, sharedMainMoves(old, now));
  const hasSameName = old.name === now.name;
  const agreed = agreement(old, now);
  const isLikeBeyondOpening = shared > opening && shared - opening >= (least - opening) / 2;
  const isRenamed = haveOtherPlayers(old, now)
    ? shared > 0 && shared === most
    : shared === least && (agreed >= 0.5 || (shared > 0 && shared >= most / 2));
  if (!hasSameId(old, now) && areOtherPlayedGames(old, now)) return 0;
  const isSame =
    hasSameId(old, now) ||
    isLikeBeyondOpening ||
    (hasSameName ? shared >= least / 2 || (old.hasTitle && isNameUnique()) : isRenamed);
  if (!isSame) return 0;
  // Games grow more often than they shrink, so what was kept counts for more than what was added.
  const kept = shared === before.size ? 2 : (1.5 * shared) / before.size;
  const moves = kept + (most === 0 ? 0.5 : (0.5 * shared) / most);
  return 1 + moves + (hasSameName ? 1 : agreed / 2) + (hasSameId(old, now) ? 3 : 0);
}

function looksPlayed({ names, isFinished }: Profile): boolean {
  const isNamedChapter = names.has('chaptername') || names.has('chaptertitle');
  return isFinished || (!isNamedChapter && ['white', 'black', 'date'].every((name) => names.has(name)));
}

/** For games that two sides added. It is stricter, since joining two different games would make a false one. */
export function likenessOfAdded(a: Profile, b: Profile): number {
  const shared = sharedMainMoves(a, b);
  const lengths = [a.mainMoves.length, b.mainMoves.length];
  // Programs give new chapters the same names, such as "Chapter 2", so a first move must agree too.
  const isOneChapter = a.hasTitle && !looksPlayed(a) && !looksPlayed(b) && shared > 0;
  const isSame =
    a.name === b.name
      ? isOneChapter || (shared === Math.min(...lengths) && (shared > 0 || a.hasTitle))
      : shared > 0 &&
        shared === Math.max(...lengths) &&
        agreement(a, b) >= 0.5 &&
        (a.id === undefined || b.id === undefined) &&
        a.names.has('chaptertitle') === b.names.has('chaptertitle') &&
        !haveOtherPlayers(a, b) &&
        !differIn(a, b, 'fen');
  return isSame || hasSameId(a, b) ? 1 + likenessOfEdited(a, b, () => true) : 0;
}
