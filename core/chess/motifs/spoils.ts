// Puts a gain of material into words.
import { t } from '../../text/l10n';
import { victimSquareOf } from '../rules/move';
import { theRole } from '../rules/names';
import { BISHOP, EMPTY, KNIGHT, PAWN, QUEEN, ROOK, roleOf, type Colour, type Role } from '../rules/piece';
import { squareName } from '../rules/square';
import { worthOf } from './board';
import { captureOf, promotes, type Ply } from './line';
import type { Gain } from './material';

/** By role, then by number. */
const COUNTED: Readonly<Record<Role, readonly (() => string)[]>> = {
  [PAWN]: [() => t('a pawn'), () => t('two pawns'), () => t('three pawns')],
  [KNIGHT]: [() => t('a knight'), () => t('two knights')],
  [BISHOP]: [() => t('a bishop'), () => t('two bishops')],
  [ROOK]: [() => t('a rook'), () => t('two rooks')],
  [QUEEN]: [() => t('the queen')],
};

interface Spoils {
  readonly won: readonly Role[];
  readonly given: readonly Role[];
}

/** What is left when even trades are struck out. Nothing where a new queen stays, which no list of captures tells. */
function spoilsOf(trade: readonly Ply[], side: Colour): Spoils | undefined {
  const promoted = trade.flatMap((ply, at) => (promotes(ply) ? [captureOf(trade, at + 1, ply.to)] : []));
  if (promoted.includes(undefined)) return undefined;
  const taken = (isOwn: boolean): Role[] =>
    trade.flatMap(({ victim, side: by }, at) =>
      victim === EMPTY || (by === side) !== isOwn ? [] : promoted.includes(at) ? PAWN : roleOf(victim),
    );
  const [won, given] = [taken(true), taken(false)];
  // Like for like first, and then a bishop for a knight.
  for (const measure of [roleOf, worthOf]) {
    for (const role of [...given]) {
      const match = won.findIndex((each) => measure(each) === measure(role));
      if (match < 0) continue;
      won.splice(match, 1);
      given.splice(given.indexOf(role), 1);
    }
  }
  return { won, given };
}

/** "a rook and two pawns". A longer list would be no help. */
function writeRoles(roles: readonly Role[]): string | undefined {
  const phrases = [...new Set(roles)]
    .sort((a, b) => b - a)
    .map((role) => COUNTED[role].at(roles.filter((each) => each === role).length - 1)?.());
  const [first, second] = phrases;
  if (phrases.length > 2 || phrases.includes(undefined)) return undefined;
  return first && second ? t('{0} and {1}', first, second) : first;
}

/** "the rook on a8" */
export function writeVictim({ victim, move }: Ply): string {
  return t('{0} on {1}', theRole(victim), squareName(victimSquareOf(move)));
}

/**
 * "a knight for a pawn". With the capture that collects, its victim is named if that is what is won: "the
 * rook on a8".
 */
export function writeGain({ trade }: Gain, side: Colour, capture?: Ply): string {
  const spoils = spoilsOf(trade, side);
  if (!spoils) return t('material');
  const { won, given } = spoils;
  const pieces = won.filter((role) => role !== PAWN);
  // Pawns that come with a piece go without saying, unless they are needed to outweigh its price.
  const main = pieces.length > 0 && given.length === 0 ? pieces : won;
  const isNamed = capture && main.length === 1 && main[0] === roleOf(capture.victim);
  const isExchange = main.length === 1 && main[0] === ROOK && given.length === 1 && worthOf(given[0]) === 3;
  if (isExchange && !isNamed) return t('the exchange');
  const prize = isNamed ? writeVictim(capture) : writeRoles(main);
  if (given.length === 0) return prize ?? t('material');
  const price = writeRoles(given);
  return prize && price ? t('{0} for {1}', prize, price) : t('material');
}
