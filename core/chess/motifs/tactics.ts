// The tactics that win material. Each must be carried out in the line: a pattern on the board is not enough.
import { attacks, lineStep } from '../rules/attacks';
import { legalMoves } from '../rules/fullRules';
import { fromOf, toOf } from '../rules/move';
import { EMPTY, KING, KNIGHT, PAWN, opponent, roleOf } from '../rules/piece';
import type { Position } from '../rules/position';
import { NO_SQUARE, type Square } from '../rules/square';
import { attackersOf, exchangeOn, piecesOf, pinOn, shieldedBy, targetsOf, threatens } from './board';
import { worthOf, yieldOf, type Pin } from './board';
import type { Motif } from './explanation';
import { captureOf, promotes, spearheadOf, type Ply } from './line';

export type TacticalMotif = Exclude<Motif, 'mate' | 'backRankMate'>;

export interface Tactic {
  readonly motif: TacticalMotif;
  /** The index of the half-move that makes it. */
  readonly at: number;
  /** The index of the half-move that collects. */
  readonly collectedAt: number;
  /** The enemy pieces that it aims at, as they stand then. */
  readonly targets: readonly Square[];
}

type Detector = (plies: readonly Ply[], at: number) => Tactic | undefined;

/** The attacker's third move. */
const LATEST_START = 4;

/**
 * When the piece on a square after `plies[at]` is taken, if that is within two moves: a check or a threat may
 * intervene.
 */
function soonTaken(plies: readonly Ply[], at: number, square: Square): number | undefined {
  const taken = captureOf(plies, at + 1, square);
  return taken !== undefined && taken <= at + 4 ? taken : undefined;
}

/** The same, where the piece on `from` must be the one that takes. */
function soonTakenBy(plies: readonly Ply[], at: number, from: Square, square: Square): number | undefined {
  const taken = soonTaken(plies, at, square);
  if (taken === undefined || plies[taken].from !== from || plies[taken].to !== square) return undefined;
  return (captureOf(plies, at + 1, from) ?? Infinity) > taken ? taken : undefined;
}

/** When the piece on a square gives itself up for its attacker, and is taken in turn. */
function soldFor(plies: readonly Ply[], at: number, attacker: Square, square: Square): number | undefined {
  const reply = plies.at(at + 1);
  const isSold =
    reply?.from === square && reply.to === attacker && worthOf(reply.piece) > worthOf(reply.victim);
  return isSold && plies[at + 2]?.to === attacker ? at + 2 : undefined;
}

export function takesHangingPiece({ victim, after, to }: Ply): boolean {
  return worthOf(victim) >= worthOf(KNIGHT) && !after.isAttacked(to, after.turn);
}

const hangingPiece: Detector = (plies, at) =>
  at === 0 && takesHangingPiece(plies[at])
    ? { motif: 'hangingPiece', at, collectedAt: at, targets: [] }
    : undefined;

const fork: Detector = (plies, at) => {
  const { after, victim } = plies[at];
  const from = spearheadOf(plies[at]);
  const targets = targetsOf(after, from).filter((target) => threatens(after, from, target));
  const pieces = targets.filter((target) => roleOf(after.board[target]) !== PAWN);
  // To take one pawn and then the next is only grazing.
  for (const target of victim === EMPTY ? targets : pieces) {
    const collectedAt = soonTakenBy(plies, at, from, target) ?? soldFor(plies, at, from, target);
    if (collectedAt === undefined || !pieces.some((other) => other !== target)) continue;
    return {
      motif: 'fork',
      at,
      collectedAt,
      targets: pieces.includes(target) ? pieces : [...pieces, target],
    };
  }
  return undefined;
};

const skewer: Detector = (plies, at) => {
  const { after } = plies[at];
  const from = spearheadOf(plies[at]);
  for (const front of targetsOf(after, from)) {
    const behind = shieldedBy(after, from, front);
    if (behind === NO_SQUARE || plies[at + 1]?.from !== front) continue;
    if (worthOf(after.board[front]) < worthOf(after.board[behind]) || !threatens(after, from, front))
      continue;
    const collectedAt = soonTakenBy(plies, at, from, behind);
    if (collectedAt !== undefined && roleOf(after.board[behind]) !== PAWN)
      return { motif: 'skewer', at, collectedAt, targets: [front, behind] };
  }
  return undefined;
};

/** The enemy pieces that a move uncovers an attack on, each with its attacker. */
export function uncoveredBy({ before, after, from, to, side }: Ply): { from: Square; target: Square }[] {
  return piecesOf(after, side)
    .filter((slider) => slider !== to && before.board[slider] !== EMPTY && lineStep(slider, from) !== 0)
    .flatMap((slider) => targetsOf(after, slider).map((target) => ({ from: slider, target })))
    .filter((each) => !attacks(before.board, each.from, each.target));
}

const discoveredAttack: Detector = (plies, at) => {
  const { after, to, victim } = plies[at];
  for (const { from, target } of uncoveredBy(plies[at])) {
    if (roleOf(after.board[target]) === PAWN) continue;
    let collectedAt = soonTakenBy(plies, at, from, target);
    // The uncovered attack may instead buy the time for the piece that moved.
    if (collectedAt === undefined && threatens(after, from, target)) {
      const isCheck = roleOf(after.board[target]) === KING;
      if (plies[at + 2]?.from === to && plies[at + 2].victim !== EMPTY) collectedAt = at + 2;
      else if (
        victim !== EMPTY &&
        (isCheck || exchangeOn(after, to).profit > worthOf(victim)) &&
        plies[at + 1]?.to !== to
      )
        collectedAt = at;
    }
    if (collectedAt !== undefined) return { motif: 'discoveredAttack', at, collectedAt, targets: [target] };
  }
  return undefined;
};

/** The pin that keeps every guard of the square from taking the piece that has just landed there. */
function pinOnGuard({ after, to }: Ply): Pin | undefined {
  const guards = attackersOf(after, to, after.turn).filter((guard) => roleOf(after.board[guard]) !== KING);
  const pins = guards.map((guard) => {
    const pin = pinOn(after, guard);
    if (!pin || pin.pinner === to) return undefined;
    return roleOf(after.board[pin.behind]) === KING ||
      worthOf(after.board[pin.behind]) > worthOf(after.board[to])
      ? pin
      : undefined;
  });
  return pins.every(Boolean) ? pins[0] : undefined;
}

const pin: Detector = (plies, at) => {
  const ply = plies[at];
  const { after, to } = ply;
  const found = (collectedAt: number, { pinned, behind }: Pin): Tactic => {
    return { motif: 'pin', at, collectedAt, targets: [pinned, behind] };
  };
  // The move pins a piece, or attacks one that is pinned.
  for (const target of targetsOf(after, spearheadOf(ply))) {
    const held = pinOn(after, target);
    if (!held || roleOf(after.board[target]) === PAWN) continue;
    const taken = soonTaken(plies, at, target);
    // To take a pinner of the same worth is only to trade.
    const isTraded =
      plies[at + 1]?.to === held.pinner && soldFor(plies, at, held.pinner, target) === undefined;
    if (taken !== undefined && !isTraded && !(after.inCheck && held.pinner === to)) return found(taken, held);
    const instead = soonTakenBy(plies, at, held.pinner, held.behind);
    if (instead !== undefined && plies[at + 1].from === target) return found(instead, held);
  }
  // The move goes where only a pinned piece could take it.
  const held = pinOnGuard(ply);
  if (!held || plies[at + 1]?.to === to) return undefined;
  if (ply.victim !== EMPTY) return found(at, held);
  return plies[at + 2]?.from === to && plies[at + 2].victim !== EMPTY ? found(at + 2, held) : undefined;
};

/**
 * Whether every move of the piece loses material. One that may not move at all is pinned, or its king is in
 * check.
 */
function hasNoEscape(position: Position, square: Square): boolean {
  return legalMoves(position)
    .filter((move) => fromOf(move) === square)
    .every((move) => exchangeOn(position.after(move), toOf(move)).profit > yieldOf(position, move));
}

const trappedPiece: Detector = (plies, at) => {
  const { after, side } = plies[at];
  if (after.inCheck) return undefined;
  for (const square of piecesOf(after, opponent(side))) {
    const role = roleOf(after.board[square]);
    const collectedAt = role === PAWN || role === KING ? undefined : soonTaken(plies, at, square);
    if (collectedAt === undefined || pinOn(after, square)) continue;
    const isAttacked = attackersOf(after, square, side).some((from) => threatens(after, from, square));
    if (isAttacked && hasNoEscape(after, square))
      return { motif: 'trappedPiece', at, collectedAt, targets: [square] };
  }
  return undefined;
};

const promotion: Detector = (plies, at) =>
  promotes(plies[at]) ? { motif: 'promotion', at, collectedAt: at, targets: [] } : undefined;

/** Where one move makes several, the first is the one to tell. */
const DETECTORS = [hangingPiece, discoveredAttack, fork, skewer, pin, trappedPiece, promotion];

/** The tactics of the side that starts the line, earliest first. */
export function tacticsIn(plies: readonly Ply[]): Tactic[] {
  const tactics: Tactic[] = [];
  for (let at = 0; at <= LATEST_START && at < plies.length; at += 2)
    tactics.push(...DETECTORS.flatMap((detect) => detect(plies, at) ?? []));
  return tactics;
}
