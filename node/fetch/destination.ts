import type { Conflict } from '../../core/fetch/merge';
import type { ServedGame } from '../../core/fetch/served';

export interface Tally {
  added: number;
  updated: number;
  readonly conflicts: Conflict[];
}

/** Where the games of one fetch go. */
export interface Destination {
  readonly tally: Tally;
  /** By the key of each address, whether that game is there and finished. */
  readonly games: ReadonlyMap<string, boolean>;
  /** Of the chapters and broadcast games that are there, by key. */
  readonly titles: ReadonlyMap<string, string>;
  readonly isEmpty: boolean;
  /** When the last game began that is there of a lichess account. */
  latestStart(name: string): number | undefined;
  add(games: readonly ServedGame[]): Promise<void>;
  /** Has `keep` called at the next save, in place of any earlier one. */
  atNextSave(keep: () => void): void;
  /** Saves all that has been added. */
  close(): Promise<void>;
}

/** The reader of the printed games has gone, as `head` does. */
export class NoReader extends Error {}

export function printer(print: (text: string) => Promise<boolean>): Destination {
  const tally: Tally = { added: 0, updated: 0, conflicts: [] };
  const games = new Map<string, boolean>();
  let atClose: (() => void) | undefined;
  return {
    tally,
    games,
    titles: new Map(),
    isEmpty: true,
    latestStart: () => undefined,
    async add(served) {
      for (const { key, addresses, fingerprint, text } of served) {
        const known = addresses.length > 0 ? key : fingerprint;
        if (games.has(known)) continue;
        games.set(known, true);
        if (!(await print(`${tally.added++ > 0 ? '\n' : ''}${text}\n`))) throw new NoReader();
      }
    },
    atNextSave: (keep) => void (atClose = keep),
    close: async () => atClose?.(),
  };
}
