// Finds the likeliest corrections of a scoresheet: the cheapest ones after which the most moves play.
import { NO_MOVE, type Move } from '../rules/move';
import { Position } from '../rules/position';
import { validMoves } from '../rules/rules';
import { CorrectionLister } from './corrections';
import { COST, MarkChecker, slipCost } from './costs';
import type { Correction, Scoresheet } from './scoresheet';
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
const LEAST_CONFIRMING_MOVES = 2;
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
  readonly correction: Correction;
}

export interface Repair extends Trial {
  /** The position in which the correction starts. */
  readonly before: Position;
  /** How many others fit as well. */
  readonly rivals: number;
  /** It is the best, no other comes close, and enough later moves confirm it. */
  readonly isSure: boolean;
}

function byFit(a: TrialOutcome, b: TrialOutcome): number {
  return b.reach - a.reach || a.cost - b.cost;
}

class RepairSearch {
  /** The position before each played move, and before the unplayable one. */
  private readonly positions: Position[];
  private readonly marks: MarkChecker;
  private readonly failedAt: number;
  private steps = 0;
  /** The lowest cost of any correction that gets past the unplayable move, however briefly. */
  private leastCostPastFailure = Infinity;

  constructor(private readonly scoresheet: Scoresheet) {
    this.positions = [scoresheet.start];
    for (const [at, move] of scoresheet.played.entries()) this.positions.push(this.positions[at].after(move));
    this.marks = new MarkChecker(scoresheet, this.positions);
    this.failedAt = scoresheet.played.length;
  }

  repairs(): Repair[] {
    const trials = this.distinct(this.trials().sort(byFit));
    const [best] = trials;
    // With no later move to confirm a repair, only similar spelling supports it, so show fewer.
    const margin = this.failedAt + 1 < this.scoresheet.entries.length ? MARGIN : EQUAL_FIT;
    const isLegibleKept = trials.length > 0 && this.keepsWhatIsLegible(best);
    const shown = trials
      .filter((trial) => !isLegibleKept || this.keepsWhatIsLegible(trial))
      .filter(
        ({ reach, cost }) =>
          cost <= best.cost + margin && reach >= Math.min(best.reach, this.failedAt + SURE_GAIN),
      );
    return this.soundestFirst(shown)
      .slice(0, MOST_REPAIRS)
      .map((trial) => {
        const { reach, cost, correction } = trial;
        const rivals =
          trials.filter((each) => each.reach === reach && Math.abs(each.cost - cost) < EQUAL_FIT).length - 1;
        const isSure =
          trial === best &&
          rivals === 0 &&
          this.isProven(best) &&
          !this.hasCloseAlternative(best, trials.slice(1));
        return { ...trial, before: this.positions[correction.at], rivals, isSure };
      });
  }

  private keepsWhatIsLegible({ correction: { at, moves } }: Trial): boolean {
    const { isPartial, spelling } = this.scoresheet.entries[at];
    return isPartial && spelling !== undefined && slipCost(spelling, this.positions[at], moves[0]) === 0;
  }

  /** Whether another repair could be the true one. To be certain, the best must win by a clear margin. */
  private hasCloseAlternative(best: Trial, others: readonly Trial[]): boolean {
    // A much cheaper repair may have failed soon after only because of a second mistake.
    if (this.leastCostPastFailure + COST.coordinate <= best.cost) return true;
    const isLegibleKept = this.keepsWhatIsLegible(best);
    const playsAsFar = (other: Trial): boolean =>
      other.reach === best.reach &&
      other.cost < best.cost + RIVAL_FIT &&
      (!isLegibleKept || this.keepsWhatIsLegible(other));
    // If there is a second mistake, how far each repair gets is partly luck.
    const mayBeUnlucky = ({ reach, correction }: Trial): boolean =>
      reach >= this.failedAt + LEAST_GAIN && correction.cost < best.correction.cost + EQUAL_FIT;
    return (
      others.some(playsAsFar) || (best.reach < this.scoresheet.entries.length && others.some(mayBeUnlucky))
    );
  }

  private isProven({ reach, correction: { kind, at, resume, cost } }: Trial): boolean {
    const { entries } = this.scoresheet;
    if (this.steps >= BUDGET) return false;
    if (reach < entries.length) return cost <= ONE_FAULT && reach >= this.failedAt + SURE_GAIN;
    if (kind !== 'change' || entries[at].isPartial) return cost <= ONE_FAULT;
    // With no moves after it, a change is only the nearest spelling.
    return cost < COST.unrelated && reach - resume >= LEAST_CONFIRMING_MOVES;
  }

  /** All corrections, the cheapest first. Each cost includes the wrong marks on the moves before it. */
  private corrections(): { correction: Correction; cost: number }[] {
    const { entries, played } = this.scoresheet;
    const lister = new CorrectionLister(this.scoresheet, this.marks);
    const position = this.scoresheet.start.clone();
    const all = [];
    let markCost = 0;
    for (let at = 0; at <= this.failedAt; at++) {
      // If the unplayable move is illegible, do not look for an earlier cause.
      if (at === this.failedAt || !entries[this.failedAt].isPartial)
        for (const correction of lister.at(at, position))
          all.push({ correction, cost: markCost + correction.cost });
      if (at < this.failedAt) markCost += this.marks.play(position, played[at], entries[at]);
    }
    // Among equal costs, the one nearest the unplayable move comes first.
    return all.reverse().sort((a, b) => a.cost - b.cost);
  }

  private trials(): Trial[] {
    const { entries, gap } = this.scoresheet;
    const position = new Position();
    const trials: Trial[] = [];
    let limit = Infinity;
    for (const { correction, cost } of this.corrections()) {
      if (cost > limit || this.steps >= BUDGET) break;
      const { at, resume, moves, kind } = correction;
      position.copyFrom(this.positions[at]);
      for (const move of moves) position.play(move);
      const rest = this.follow(position, resume, MOST_GUESSES);
      if (rest.reach > this.failedAt)
        this.leastCostPastFailure = Math.min(this.leastCostPastFailure, cost + rest.cost);
      const isAskedFor = entries[at].isPartial
        ? correction.cost < COST.twin
        : kind === 'insert' && gap?.places.includes(at);
      if (rest.reach < Math.min(entries.length, this.failedAt + (isAskedFor ? 1 : LEAST_GAIN))) continue;
      trials.push({ correction, reach: rest.reach, cost: cost + rest.cost });
      if (rest.reach === entries.length) limit = Math.min(limit, cost + rest.cost + MARGIN);
    }
    return trials;
  }

  /** Plays the entries from one on, in `position`, as far as they go. */
  private follow(position: Position, from: number, guesses: number): TrialOutcome {
    const { entries } = this.scoresheet;
    let reach = from;
    let cost = 0;
    for (; reach < entries.length; reach++) {
      const move = entries[reach].moveIn(position);
      if (move === NO_MOVE) break;
      cost += this.marks.play(position, move, entries[reach]);
    }
    this.steps += 1 + reach - from;
    if (guesses === 0 || !entries[reach]?.isPartial) return { reach, cost };
    const rest = this.guess(position, reach, guesses);
    return { reach: rest.reach, cost: cost + rest.cost };
  }

  private guess(position: Position, at: number, guesses: number): TrialOutcome {
    const entry = this.scoresheet.entries[at];
    const moves = validMoves(position, this.scoresheet.rules);
    let best = { reach: at, cost: 0 };
    this.steps += STEPS_PER_GUESS * moves.length;
    for (const move of moves) {
      if (this.steps >= BUDGET || !entry.spelling || slipCost(entry.spelling, position, move) > 0) continue;
      const after = position.clone();
      const markCost = this.marks.play(after, move, entry);
      const { reach, cost } = this.follow(after, at + 1, guesses - 1);
      const outcome = { reach, cost: markCost + cost };
      if (byFit(outcome, best) < 0) best = outcome;
    }
    return best;
  }

  /** The corrected line from the start of the scoresheet, up to its first illegible move. */
  private movesOf({ at, resume, moves }: Correction, most: number): Move[] {
    const line = [...this.scoresheet.played.slice(0, at), ...moves];
    const position = moves.reduce((before, move) => before.after(move), this.positions[at].clone());
    for (const entry of this.scoresheet.entries.slice(resume)) {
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
    return trials.filter(({ correction, reach }, rank) => {
      if (rank >= MOST_COMPARED) return true;
      const key = `${reach} ${this.movesOf(correction, this.failedAt + LEAST_GAIN + 1).join()}`;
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
    if (equals.length < 2 || this.scoresheet.rules === 'basic') return trials;
    const from = Math.min(...equals.map(({ correction }) => correction.at));
    const weighed = equals.map((trial) => {
      const moves = this.movesOf(trial.correction, from + PLIES_WEIGHED).slice(from);
      return { trial, cost: trial.cost + COST_OF_OVERSIGHT * oversights(this.positions[from], moves) };
    });
    return [
      ...weighed.sort((a, b) => a.cost - b.cost).map(({ trial }) => trial),
      ...trials.slice(equals.length),
    ];
  }
}

/** The best first. */
export function findRepairs(scoresheet: Scoresheet): Repair[] {
  return scoresheet.entries.at(scoresheet.played.length)?.spelling
    ? new RepairSearch(scoresheet).repairs()
    : [];
}
