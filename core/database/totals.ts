// Sums over some games.
import { COPY, SELECTED } from './flags';
import { BLACK_WINS, DRAW, WHITE_WINS } from './tagValues';

export class Totals {
  games: number = 0;
  /** Those that are left out as copies of others. They are in no other sum. */
  copies: number = 0;
  white: number = 0;
  draws: number = 0;
  black: number = 0;
  /** The sum of each side's ratings, and how many there are. */
  whiteRatings: number = 0;
  whiteRated: number = 0;
  blackRatings: number = 0;
  blackRated: number = 0;
  lastDay: number = 0;
  /** The highest sum of one game's two ratings. */
  strength: number = 0;

  addGame(flag: number, result: number, day: number, whiteRating: number, blackRating: number): void {
    if (flag !== SELECTED) return void (this.copies += Number(flag === COPY));
    this.games++;
    this.white += Number(result === WHITE_WINS);
    this.draws += Number(result === DRAW);
    this.black += Number(result === BLACK_WINS);
    this.whiteRatings += whiteRating;
    this.whiteRated += Number(whiteRating > 0);
    this.blackRatings += blackRating;
    this.blackRated += Number(blackRating > 0);
    if (day > this.lastDay) this.lastDay = day;
    if (whiteRating + blackRating > this.strength) this.strength = whiteRating + blackRating;
  }

  add(other: Totals): void {
    this.games += other.games;
    this.copies += other.copies;
    this.white += other.white;
    this.draws += other.draws;
    this.black += other.black;
    this.whiteRatings += other.whiteRatings;
    this.whiteRated += other.whiteRated;
    this.blackRatings += other.blackRatings;
    this.blackRated += other.blackRated;
    if (other.lastDay > this.lastDay) this.lastDay = other.lastDay;
    if (other.strength > this.strength) this.strength = other.strength;
  }
}
