// Finds the likeliest corrections of a scoresheet: the cheapest ones after which the most moves play.
import { NO_MOVE, type Move } from '../rules/move';
import { Position } from '../rules/position';
import { validMoves } from '../rules/rules';
import { Amender } from './amendments';
import { COST, Claims, slipCost } from './costs';
import type { Amendment, Scoresheet } from './sheet';
import { oversights } from './soundness';

const MOST_REPAIRS = 3;
/** The most half-moves that one search may play. A real game needs about a tenth of this. */
const BUDGET = 1_000_000;
/** What matching one move against a half-legible entry counts for in the budget. */
const STEPS_PER_GUESS = 10;
/** If the game fails again after a repair, it must get this many half-moves further, or the gain may be chance. */
const LEAST_GAIN = 4;
/** The gain needed for such a repair to count as certain. */
const SURE_GAIN = 10;
const LEAST_WITNESSES = 2;
/** The highest cost of a single mistake. A costlier repair assumes several. */
const ONE_FAULT = COST.unnumberedGap;
/** Repairs that reach as far, and are closer in cost than this, fit equally. */
const EQUAL_FIT = 1.6;
/** A repair is not certain if another reaches as far and costs less than this much more. */
const RIVAL_FIT = COST.swap;
/** One that costs this much more than the best is not worth showing. */
const MARGIN = 7;
/** How many later illegible moves are guessed at, on the way. */
const MOST_GUESSES = 2;
const MOST_WEIGHED = 12;
/** Only this many of the best trials are checked for duplicates. The check is slow, and the rest are seldom shown. */
const MOST_COMPARED = 4 * MOST_WEIGHED;
const PLIES_WEIGHED = 60;
const COST_OF_OVERSIGHT = 0.25;

interface TrialOutcome {
  /** The first entry that does not play. */
  readonly reach: number;
  readonly cost: number;
}

interface Trial extends TrialOutcome {
  readonly amendment: Amendment;
}

export interface Repair extends Trial {
  /** The position in which the amendment starts. */
  readonly before: Position;
  /** How many others fit as well. */
  readonly rivals: number;
  /** It is the best, no other comes close, and enough later moves confirm it. */
  readonly isSure: boolean;
}

function byFit(a: TrialOutcome, b: TrialOutcome): number {
  return b.reach - a.reach || a.cost - b.cost;
}

class SlipSearch {
  /** The position before each played move, and before the unplayable one. */
  private readonly positions: Position[];
  private readonly claims: Claims;
  private readonly stop: number;
  private steps = 0;
  /** The lowest cost of any correction that gets past the unplayable move, however briefly. */
  private leastCostPastStop = Infinity;

  constructor(private readonly sheet: Scoresheet) {
    this.positions = [sheet.start];
    for (const [at, move] of sheet.played.entries()) this.positions.push(this.positions[at].after(move));
    this.claims = new Claims(sheet, this.positions);
    this.stop = sheet.played.length;
  }

  repairs(): Repair[] {
    const trials = this.distinct(this.trials().sort(byFit));
    const [best] = trials;
    // With no later move to confirm a repair, only similar spelling supports it, so show fewer.
    const margin = this.stop + 1 < this.sheet.entries.length ? MARGIN : EQUAL_FIT;
    const isLegibleKept = trials.length > 0 && this.keepsWhatIsLegible(best);
    const shown = trials
      .filter((trial) => !isLegibleKept || this.keepsWhatIsLegible(trial))
      .filter(
        ({ reach, cost }) =>
          cost <= best.cost + margin && reach >= Math.min(best.reach, this.stop + SURE_GAIN),
      );
    return this.soundestFirst(shown)
      .slice(0, MOST_REPAIRS)
      .map((trial) => {
        const { reach, cost, amendment } = trial;
        const rivals =
          trials.filter((each) => each.reach === reach && Math.abs(each.cost - cost) < EQUAL_FIT).length - 1;
        const isSure =
          trial === best && rivals === 0 && this.isProven(best) && !this.isRivalled(best, trials.slice(1));
        return { ...trial, before: this.positions[amendment.at], rivals, isSure };
      });
  }

  private keepsWhatIsLegible({ amendment: { at, moves } }: Trial): boolean {
    const { isPartial, spelling } = this.sheet.entries[at];
    return isPartial && spelling !== undefined && slipCost(spelling, this.positions[at], moves[0]) === 0;
  }

  /** Whether another repair could be the true one. To be certain, the best must win by a clear margin. */
  private isRivalled(best: Trial, others: readonly Trial[]): boolean {
    // A much cheaper repair may have failed soon after only because of a second mistake.
    if (this.leastCostPastStop + COST.coordinate <= best.cost) return true;
    const isLegibleKept = this.keepsWhatIsLegible(best);
    const playsAsFar = (other: Trial): boolean =>
      other.reach === best.reach &&
      other.cost < best.cost + RIVAL_FIT &&
      (!isLegibleKept || this.keepsWhatIsLegible(other));
    // If there is a second mistake, how far each repair gets is partly luck.
    const mayBeUnlucky = ({ reach, amendment }: Trial): boolean =>
      reach >= this.stop + LEAST_GAIN && amendment.cost < best.amendment.cost + EQUAL_FIT;
    return others.some(playsAsFar) || (best.reach < this.sheet.entries.length && others.some(mayBeUnlucky));
  }

  private isProven({ reach, amendment: { kind, at, resume, cost } }: Trial): boolean {
    const { entries } = this.sheet;
    if (this.steps >= BUDGET) return false;
    if (reach < entries.length) return cost <= ONE_FAULT && reach >= this.stop + SURE_GAIN;
    if (kind !== 'change' || entries[at].isPartial) return cost <= ONE_FAULT;
    // With no moves after it, a change is only the nearest spelling.
    return cost < COST.unrelated && reach - resume >= LEAST_WITNESSES;
  }

  /** All corrections, the cheapest first. Each cost includes the wrong marks on the moves before it. */
  private amendments(): { amendment: Amendment; cost: number }[] {
    const { entries, played } = this.sheet;
    const amender = new Amender(this.sheet, this.claims);
    const position = this.sheet.start.clone();
    const all = [];
    let claimed = 0;
    for (let at = 0; at <= this.stop; at++) {
      // If the unplayable move is illegible, do not look for an earlier cause.
      if (at === this.stop || !entries[this.stop].isPartial)
        for (const amendment of amender.at(at, position))
          all.push({ amendment, cost: claimed + amendment.cost });
      if (at < this.stop) claimed += this.claims.play(position, played[at], entries[at]);
    }
    // Among equal costs, the one nearest the unplayable move comes first.
    return all.reverse().sort((a, b) => a.cost - b.cost);
  }

  private trials(): Trial[] {
    const { entries, gap } = this.sheet;
    const position = new Position();
    const trials: Trial[] = [];
    let limit = Infinity;
    for (const { amendment, cost } of this.amendments()) {
      if (cost > limit || this.steps >= BUDGET) break;
      const { at, resume, moves, kind } = amendment;
      position.copyFrom(this.positions[at]);
      for (const move of moves) position.play(move);
      const rest = this.follow(position, resume, MOST_GUESSES);
      if (rest.reach > this.stop) this.leastCostPastStop = Math.min(this.leastCostPastStop, cost + rest.cost);
      const isAskedFor = entries[at].isPartial
        ? amendment.cost < COST.twin
        : kind === 'insert' && gap?.places.includes(at);
      if (rest.reach < Math.min(entries.length, this.stop + (isAskedFor ? 1 : LEAST_GAIN))) continue;
      trials.push({ amendment, reach: rest.reach, cost: cost + rest.cost });
      if (rest.reach === entries.length) limit = Math.min(limit, cost + rest.cost + MARGIN);
    }
    return trials;
  }

  /** Plays the entries from one on, in `position`, as far as they go. */
  private follow(position: Position, from: number, guesses: number): TrialOutcome {
    const { entries } = this.sheet;
    let reach = from;
    let cost = 0;
    for (; reach < entries.length; reach++) {
      const move = entries[reach].moveIn(position);
      if (move === NO_MOVE) break;
      cost += this.claims.play(position, move, entries[reach]);
    }
    this.steps += 1 + reach - from;
    if (guesses === 0 || !entries[reach]?.isPartial) return { reach, cost };
    const rest = this.guess(position, reach, guesses);
    return { reach: rest.reach, cost: cost + rest.cost };
  }

  private guess(position: Position, at: number, guesses: number): TrialOutcome {
    const entry = this.sheet.entries[at];
    const moves = validMoves(position, this.sheet.rules);
    let best = { reach: at, cost: 0 };
    this.steps += STEPS_PER_GUESS * moves.length;
    for (const move of moves) {
      if (this.steps >= BUDGET || !entry.spelling || slipCost(entry.spelling, position, move) > 0) continue;
      const after = position.clone();
      const claimed = this.claims.play(after, move, entry);
      const { reach, cost } = this.follow(after, at + 1, guesses - 1);
      const outcome = { reach, cost: claimed + cost };
      if (byFit(outcome, best) < 0) best = outcome;
    }
    return best;
  }

  /** The amended line from the start of the sheet, up to its first illegible move. */
  private movesOf({ at, resume, moves }: Amendment, most: number): Move[] {
    const line = [...this.sheet.played.slice(0, at), ...moves];
    const position = moves.reduce((before, move) => before.after(move), this.positions[at].clone());
    for (const entry of this.sheet.entries.slice(resume)) {
      const move = line.length < most ? entry.moveIn(position) : NO_MOVE;
      if (move === NO_MOVE) break;
      position.play(move);
      line.push(move);
    }
    return line;
  }

  /** Drops trials that give the same game, as removing either copy of a doubled pair does. */
  private distinct(trials: readonly Trial[]): Trial[] {
    const seen = new Set<string>();
    return trials.filter(({ amendment, reach }, rank) => {
      if (rank >= MOST_COMPARED) return true;
      const key = `${reach} ${this.movesOf(amendment, this.stop + LEAST_GAIN + 1).join()}`;
      return !seen.has(key) && seen.add(key);
    });
  }

  /**
   * Among the trials that fit as well as the best, puts first those in which the players overlook the least material.
   */
  private soundestFirst(trials: readonly Trial[]): readonly Trial[] {
    const [best] = trials;
    const equals = trials
      .filter(({ reach, cost }) => reach === best.reach && cost - best.cost < EQUAL_FIT)
      .slice(0, MOST_WEIGHED);
    if (equals.length < 2 || this.sheet.rules === 'basic') return trials;
    const from = Math.min(...equals.map(({ amendment }) => amendment.at));
    const weighed = equals.map((trial) => {
      const moves = this.movesOf(trial.amendment, from + PLIES_WEIGHED).slice(from);
      return { trial, cost: trial.cost + COST_OF_OVERSIGHT * oversights(this.positions[from], moves) };
    });
    return [
      ...weighed.sort((a, b) => a.cost - b.cost).map(({ trial }) => trial),
      ...trials.slice(equals.length),
    ];
  }
}

/** The best first. */
export function findRepairs(sheet: Scoresheet): Repair[] {
  return sheet.entries.at(sheet.played.length)?.spelling ? new SlipSearch(sheet).repairs() : [];
}
