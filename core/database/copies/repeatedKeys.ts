// Picks out the few games that may have a copy, from the keys of their fingerprints alone.
import { SELECTED } from '../flags';
import { NO_KEY } from './fingerprint';

/** With this many bits per game, a few percent of games are false positives. */
const BITS_PER_GAME = 128;
const FEWEST_BITS = 2 ** 12;
const MOST_BITS = 2 ** 30;

/** Two bits for each key: it has been met, and it has been met again. Keys that share their bits count as one. */
export class RepeatedKeys {
  private readonly met: Int32Array;
  private readonly repeated: Int32Array;
  private readonly mask: number;

  /** `games` is how many will be added. */
  constructor(games: number) {
    const wanted = 2 ** Math.ceil(Math.log2(BITS_PER_GAME * games));
    const bits = Math.min(MOST_BITS, Math.max(FEWEST_BITS, wanted));
    this.mask = bits - 1;
    this.met = new Int32Array(bits / 32);
    this.repeated = new Int32Array(bits / 32);
  }

  /** Takes the keys of a table's selected games. With `onlyMatching`, they can repeat others but not each other. */
  add(keys: Uint32Array, flags: Uint8Array, onlyMatching: boolean = false): void {
    const { met, repeated, mask } = this;
    for (let at = 0; at < keys.length; at++) {
      if (flags[at >> 1] !== SELECTED || keys[at] === NO_KEY) continue;
      const word = (keys[at] & mask) >> 5;
      const bit = 1 << keys[at];
      if (met[word] & bit) repeated[word] |= bit;
      else if (!onlyMatching) met[word] |= bit;
    }
  }

  /** The selected games that have a repeated key. */
  gamesIn(keys: Uint32Array, flags: Uint8Array): number[] {
    const { repeated, mask } = this;
    const games: number[] = [];
    const isRepeated = (key: number): boolean =>
      key !== NO_KEY && (repeated[(key & mask) >> 5] & (1 << key)) !== 0;
    for (let game = 0; game < flags.length; game++)
      if (flags[game] === SELECTED && (isRepeated(keys[2 * game]) || isRepeated(keys[2 * game + 1])))
        games.push(game);
    return games;
  }
}
