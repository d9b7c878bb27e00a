// Adds up reviewed games: by phase, motif, opening and the share of the clock that was left.
import { t } from '../../text/l10n';
import { motifName } from '../motifs/names';
import { sideName } from '../rules/names';
import type { Colour } from '../rules/piece';
import { accuracyOf, type RatedMove } from './accuracy';
import { PHASES, clockGroups, clockNames, openingFamily, phaseName, phaseOf } from './circumstances';
import { BOTH_SIDES, type Fault } from './review';
import { explanationOf } from './verdict';

export interface FoundFault<Place> {
  readonly place: Place;
  readonly fault: Fault;
  readonly loss: number;
  readonly text: string;
}

export interface SummaryRow<Place> {
  readonly name: string;
  /** How many games it rests on. */
  readonly games: number;
  readonly moves: number;
  /** The mean over its games. A motif has none, since all its moves are faults. */
  readonly accuracy?: number;
  readonly counts: Readonly<Record<Fault, number>>;
  /** The worst is first. */
  readonly faults: readonly FoundFault<Place>[];
}

export interface SummaryTables<Place> {
  readonly overall: SummaryRow<Place>;
  readonly phases: readonly SummaryRow<Place>[];
  readonly motifs: readonly SummaryRow<Place>[];
  readonly openings: readonly SummaryRow<Place>[];
  readonly clocks: readonly SummaryRow<Place>[];
}

class Totals<Place> {
  private moves = 0;
  private readonly games = new Set<object>();
  private readonly accuracies: number[] = [];
  private readonly faults: FoundFault<Place>[] = [];

  add(game: object, colour: Colour, moves: readonly RatedMove[], placeOf: (move: RatedMove) => Place): void {
    const accuracy = accuracyOf(moves, colour);
    if (accuracy === undefined) return;
    this.games.add(game);
    this.accuracies.push(accuracy);
    this.moves += moves.length;
    for (const move of moves) {
      const { fault, loss } = move;
      if (fault) this.faults.push({ place: placeOf(move), fault, loss, text: explanationOf(move).text });
    }
  }

  row(name: string): SummaryRow<Place> {
    const { accuracies, faults, moves } = this;
    const count = (name: Fault): number => faults.filter(({ fault }) => fault === name).length;
    return {
      name,
      games: this.games.size,
      moves,
      // One harmonic mean over the moves of all games would be ruled by the few worst.
      accuracy:
        moves > 0 ? Math.round(accuracies.reduce((sum, each) => sum + each) / accuracies.length) : undefined,
      counts: { inaccuracy: count('inaccuracy'), mistake: count('mistake'), blunder: count('blunder') },
      faults: faults.toSorted((a, b) => b.loss - a.loss),
    };
  }
}

/** Rows by their names. */
class Groups<Place> {
  private readonly totals = new Map<string, Totals<Place>>();

  /** The rows of `order` stand in that order. */
  constructor(order: readonly string[] = []) {
    for (const name of order) this.named(name);
  }

  named(name: string): Totals<Place> {
    const totals = this.totals.get(name) ?? new Totals<Place>();
    this.totals.set(name, totals);
    return totals;
  }

  rows(): SummaryRow<Place>[] {
    return [...this.totals].map(([name, totals]) => totals.row(name)).filter(({ games }) => games > 0);
  }
}

/** Only the one that its reason names, so that each fault under a row bears that row out. */
function motifsOf(move: RatedMove): string[] {
  const told = move.fault && explanationOf(move).told;
  if (!told) return [];
  const name = motifName(told.motif);
  return [told.way === 'allows' ? t('allowed: {0}', name) : t('missed: {0}', name)];
}

export class Summary<Place> {
  private readonly overall = new Totals<Place>();
  private readonly phases = new Groups<Place>(PHASES.map(phaseName));
  private readonly motifs = new Groups<Place>();
  private readonly openings = new Groups<Place>();
  private readonly clocks = new Groups<Place>(clockNames());

  /** Takes a game's main line. Returns a row for each side that was judged, named after that side. */
  add(moves: readonly RatedMove[], placeOf: (move: RatedMove) => Place): SummaryRow<Place>[] {
    const game = {};
    const clockOf = clockGroups(moves);
    const sides = new Groups<Place>(BOTH_SIDES.map(sideName));
    for (const colour of BOTH_SIDES) {
      const own = moves.filter(({ mover, isJudged }) => mover === colour && isJudged);
      const sort = (groups: Groups<Place>, namesOf: (move: RatedMove) => readonly string[]): void => {
        for (const name of new Set(own.flatMap(namesOf)))
          groups.named(name).add(
            game,
            colour,
            own.filter((move) => namesOf(move).includes(name)),
            placeOf,
          );
      };
      const opening = t('{0}, as {1}', openingFamily(moves), sideName(colour));
      this.overall.add(game, colour, own, placeOf);
      sort(sides, () => [sideName(colour)]);
      sort(this.phases, ({ from }) => [phaseName(phaseOf(from.position))]);
      sort(this.motifs, motifsOf);
      sort(this.openings, () => [opening]);
      sort(this.clocks, clockOf);
    }
    return sides.rows();
  }

  tables(): SummaryTables<Place> {
    const motifs = this.motifs.rows().map((row) => ({ ...row, accuracy: undefined }));
    return {
      overall: this.overall.row(t('in all')),
      phases: this.phases.rows(),
      motifs: motifs.sort((a, b) => b.moves - a.moves),
      openings: this.openings.rows().sort((a, b) => b.games - a.games),
      clocks: this.clocks.rows(),
    };
  }
}
