// Among the games that a search has selected, marks duplicates. The most complete copy of each game stays unmarked.
import type { TagPair } from '../../chess/tree/visitor';
import type { Work } from '../../work/work';
import { COPY } from '../flags';
import { isChess960, type GameTable } from '../table';
import { RESULTS } from '../tagValues';
import { CopyFinder, type Memory } from './finder';
import { NO_KEY, PLIES, type Fingerprints } from './fingerprint';
import { Fingerprinter } from './fingerprinter';

const GAMES_PER_STEP = 64;
/** Only the games that may have a copy are remembered, so this is far above any collection. */
const MEMORY: Memory = { games: 2 ** 26, moves: 2 ** 30 };

interface CopyCandidate {
  /** The table's place among those added. */
  readonly table: number;
  readonly game: number;
  readonly plies: number;
  readonly hasResult: boolean;
  readonly notes: number;
  readonly commands: number;
  readonly knownTags: number;
}

function isMoreComplete(one: CopyCandidate, other: CopyCandidate): boolean {
  const lead =
    one.plies - other.plies ||
    Number(one.hasResult) - Number(other.hasResult) ||
    one.notes - other.notes ||
    one.commands - other.commands ||
    one.knownTags - other.knownTags;
  return lead > 0;
}

const fingerprinter = new Fingerprinter();

/** It holds until the next call. */
function fingerprintIn(
  table: GameTable,
  game: number,
  tags: readonly TagPair[] = table.tagsOf(game),
): Fingerprints | undefined {
  const setUp = table.setUpOf(game);
  const moves = table.peekMoves(game);
  fingerprinter.nextGame();
  for (const { name, value } of tags) fingerprinter.tag(name, value);
  const hasOne = fingerprinter.finish({
    setUp,
    isChess960: isChess960(setUp),
    moves,
    firstMove: 0,
    plies: moves.length,
    hasVariations: table.hasVariations(game),
    result: RESULTS.at(table.columns.result[game]) ?? '*',
  });
  return hasOne ? { rows: fingerprinter.row, moves } : undefined;
}

/** Whether two games of a database are the same one, or copies. */
export function isCopyOf(table: GameTable, game: number, otherTable: GameTable, otherGame: number): boolean {
  if (table === otherTable && game === otherGame) return true;
  const sharesKey = [0, 1].some((which) => {
    const key = table.columns.copyKeys[2 * game + which];
    return key !== NO_KEY && key === otherTable.columns.copyKeys[2 * otherGame + which];
  });
  if (!sharesKey) return false;
  const finder = new CopyFinder();
  const add = (fingerprint?: Fingerprints): unknown => fingerprint && finder.add(fingerprint, 0, 0);
  add(fingerprintIn(table, game));
  return add(fingerprintIn(otherTable, otherGame)) !== undefined;
}

export class CopyMarker {
  /** For each table added. A later table may change those of an earlier one. */
  readonly flags: Uint8Array[] = [];
  /** The indexes in `flags` that hold our own copy. The caller's arrays are copied before the first change. */
  private readonly changed = new Set<number>();
  private readonly finder = new CopyFinder(MEMORY);
  /** For each id given to the finder, the most complete copy of that game so far. */
  private readonly mostComplete: CopyCandidate[] = [];

  /** With `keepsNotes`, a copy that is cut short stays if it has more notes than the whole game. */
  constructor(private readonly keepsNotes: boolean) {}

  /** `games` are those that may have a copy. */
  *add(table: GameTable, flags: Uint8Array, games: readonly number[]): Work<void> {
    this.flags.push(flags);
    for (const [count, game] of games.entries()) {
      this.addGame(table, game);
      if (count % GAMES_PER_STEP === 0) yield;
    }
  }

  private addGame(table: GameTable, game: number): void {
    const { mostComplete } = this;
    const { notes, commands, result } = table.columns;
    const tags = table.tagsOf(game);
    const fingerprint = fingerprintIn(table, game, tags);
    if (!fingerprint) return;
    const candidate = {
      table: this.flags.length - 1,
      game,
      plies: fingerprint.rows[PLIES],
      hasResult: result[game] !== 0,
      notes: notes[game],
      commands: commands[game],
      knownTags: tags.filter(({ value }) => value !== '' && !value.startsWith('?')).length,
    };
    const place = mostComplete.push(candidate) - 1;
    const copy = this.finder.add(fingerprint, 0, place);
    if (!copy) return;
    const earlier = mostComplete[copy.place];
    const [kept, dropped] = isMoreComplete(candidate, earlier) ? [candidate, earlier] : [earlier, candidate];
    mostComplete[place] = mostComplete[copy.place] = kept;
    if (!this.keepsNotes || dropped.notes <= kept.notes) this.mark(dropped);
  }

  private mark({ table, game }: CopyCandidate): void {
    if (!this.changed.has(table)) this.flags[table] = this.flags[table].slice();
    this.changed.add(table);
    this.flags[table][game] = COPY;
  }
}
