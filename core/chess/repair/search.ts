// Finds the smallest changes of a sheet after which the most of it plays.
import { NO_MOVE, type Move } from '../rules/move';
import { Position } from '../rules/position';
import { validMoves } from '../rules/rules';
import { Amender } from './amendments';
import { COST, Claims, slipCost } from './costs';
import type { Amendment, Scoresheet } from './sheet';
import { oversights } from './soundness';

const MOST_REPAIRS = 3;
/** Half-moves played in one search. A real game takes a tenth of this. */
const BUDGET = 1_000_000;
/** What matching one move against a half-legible entry counts for in the budget. */
const STEPS_PER_GUESS = 10;
/** A repair that stops again must get this far beyond the old stop, or it is chance. */
const LEAST_GAIN = 4;
/** It takes more than that to write one unasked. */
const SURE_GAIN = 10;
const LEAST_WITNESSES = 2;
/** The most that one fault costs. A dearer repair supposes several. */
const ONE_FAULT = COST.unnumberedGap;
/** Repairs that reach as far, and are closer in cost than this, fit equally. */
const EQUAL_FIT = 1.6;
/** One that reaches as far, and is closer in cost than this, is the true one too often to be passed over unasked. */
const RIVAL_FIT = COST.swap;
/** One that costs this much more than the best is not worth showing. */
const MARGIN = 7;
/** How many later illegible moves are guessed at, on the way. */
const MOST_GUESSES = 2;
const MOST_WEIGHED = 12;
/** Replaying a trial to tell it from the others is slow, and one that ranks lower is seldom weighed. */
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
  /** It is the best, it has no rival, and enough moves bear it out. */
  readonly isSure: boolean;
}

function byFit(a: TrialOutcome, b: TrialOutcome): number {
  return b.reach - a.reach || a.cost - b.cost;
}

class SlipSearch {
  /** Before each played move, and at the stop. */
  private readonly positions: Position[];
  private readonly claims: Claims;
  private readonly stop: number;
  private steps = 0;
  /** Of all the amendments that get past the stop, however briefly. */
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
    // With no move after the stop, only likeness speaks for a repair.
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

  /** Whether another repair may be the true one. This asks more of the best than to fit better. */
  private isRivalled(best: Trial, others: readonly Trial[]): boolean {
    // A far likelier repair may have been stopped soon after, by the next slip.
    if (this.leastCostPastStop + COST.coordinate <= best.cost) return true;
    const isLegibleKept = this.keepsWhatIsLegible(best);
    const playsAsFar = (other: Trial): boolean =>
      other.reach === best.reach &&
      other.cost < best.cost + RIVAL_FIT &&
      (!isLegibleKept || this.keepsWhatIsLegible(other));
    // Where there is a next slip, how far each gets is partly luck.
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

  /** With the cost of the untrue claims before each. */
  private amendments(): { amendment: Amendment; cost: number }[] {
    const { entries, played } = this.sheet;
    const amender = new Amender(this.sheet, this.claims);
    const position = this.sheet.start.clone();
    const all = [];
    let claimed = 0;
    for (let at = 0; at <= this.stop; at++) {
      // An illegible move is its own cause.
      if (at === this.stop || !entries[this.stop].isPartial)
        for (const amendment of amender.at(at, position))
          all.push({ amendment, cost: claimed + amendment.cost });
      if (at < this.stop) claimed += this.claims.play(position, played[at], entries[at]);
    }
    // Of equals, the nearest to the stop.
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

  /** Two amendments may make one game: either copy of a doubled pair can go. */
  private distinct(trials: readonly Trial[]): Trial[] {
    const seen = new Set<string>();
    return trials.filter(({ amendment, reach }, rank) => {
      if (rank >= MOST_COMPARED) return true;
      const key = `${reach} ${this.movesOf(amendment, this.stop + LEAST_GAIN + 1).join()}`;
      return !seen.has(key) && seen.add(key);
    });
  }

  /** Orders those that fit as well as the best. */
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
