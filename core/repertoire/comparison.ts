// Many games set against a repertoire: who left it, and how most often.
import { writeSanLine } from '../chess/pgn/write/writer';
import { positionKey } from '../chess/rules/key';
import { NO_MOVE } from '../chess/rules/move';
import { WHITE } from '../chess/rules/piece';
import { writeNumberedSan, writeSan } from '../chess/rules/san';
import type { NameFilter } from '../database/filters/types';
import { gamesWith } from '../database/flags';
import { moveWithCode } from '../database/moveCodes';
import type { SelectedTable } from '../database/selection';
import { sidesTest } from '../database/tagFits';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import type { Work } from '../work/work';
import { departureOf, type Departure } from './departure';
import { adviceOnEntries, type Repertoire } from './repertoire';
import { chapterGamesOf } from './replies';

const MOST_FREQUENT = 10;

export function expectedIn({ position, expected }: Departure): string[] {
  return expected.map((move) => writeSan(position, move));
}

export function sentenceFor(departure: Departure): string {
  const { position, played, by } = departure;
  if (played === NO_MOVE) return t('the game ended within the repertoire');
  const move = writeNumberedSan(position, played);
  const prepared = expectedIn(departure).join(', ');
  if (by === 'end') return t('the repertoire ended before {0}', move);
  return by === 'player'
    ? t('the player left it with {0} (prepared: {1})', move, prepared)
    : t('the opponent left it with {0} (prepared: {1})', move, prepared);
}

export interface CommonDeparture<Game> {
  readonly by: 'player' | 'opponent';
  /** As the first such game reached it. */
  readonly line: string;
  readonly first: Game;
  games: number;
}

/** `Game` is whatever the caller makes of one. */
export class Comparison<Game> {
  readonly totals = { player: 0, opponent: 0, end: 0 };
  /** The player's games that are not compared: those with the other colour, and those never in the repertoire. */
  private readonly passedOver = { otherSide: 0, outside: 0 };
  /** By position and move, so transpositions count together. */
  private readonly departures = new Map<string, CommonDeparture<Game>>();

  /** At most one repertoire for each side. */
  constructor(
    private readonly repertoires: readonly Repertoire[],
    private readonly player: NameFilter,
  ) {}

  get frequent(): CommonDeparture<Game>[] {
    return [...this.departures.values()].sort((a, b) => b.games - a.games).slice(0, MOST_FREQUENT);
  }

  /** Why some or all of the player's games are not in the totals. */
  remarks(): string[] {
    const { otherSide, outside } = this.passedOver;
    const { player, opponent, end } = this.totals;
    const name = quoted(this.player.text);
    const remarks =
      outside > 0 ? [t('Games of {0} that never reach the repertoire: {1}.', name, outside)] : [];
    if (player + opponent + end > 0) return remarks;
    if (outside > 0) return [...remarks, ...adviceOnEntries(this.repertoires[0])];
    if (otherSide === 0) return [];
    return [
      this.repertoires[0].side === WHITE
        ? t('The repertoire is for White, but {0} has Black in all the games that were found.', name)
        : t('The repertoire is for Black, but {0} has White in all the games that were found.', name),
    ];
  }

  /** Passes over chapters, the games in which the player is not on a repertoire's side, and those that never reach it. */
  *add({ table, flags }: SelectedTable, make: (game: number, departure: Departure) => Game): Work<void> {
    const sidesIn = sidesTest(table, this.player.asked);
    const chapters = new Set(chapterGamesOf(table));
    for (const game of gamesWith(flags)) {
      const start = table.startOf(game);
      if (!start || chapters.has(game)) continue;
      const sides = sidesIn(game);
      const repertoire = this.repertoires.find(({ side }) => sides.includes(side));
      const moves = repertoire ? Array.from(table.movesOf(game), moveWithCode) : [];
      const departure = repertoire && departureOf(repertoire, start, moves);
      if (!departure) {
        this.passedOver[repertoire ? 'outside' : 'otherSide']++;
        continue;
      }
      const { by, position, played, ply } = departure;
      const made = make(game, departure);
      this.totals[by]++;
      if (by !== 'end') {
        const key = `${by} ${positionKey(position)} ${played}`;
        const known = this.departures.get(key);
        if (known) known.games++;
        else
          this.departures.set(key, {
            by,
            line: writeSanLine(start, moves.slice(0, ply)),
            first: made,
            games: 1,
          });
      }
      yield;
    }
  }
}
