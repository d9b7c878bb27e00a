// What the opponents played in some positions. As in the explorer, a game counts once in each, by its main line.
import { isLegal } from '../chess/rules/fullRules';
import { REPERTOIRE_TAG } from '../chess/pgn/tags/repertoireTag';
import { positionKey } from '../chess/rules/key';
import type { Move } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import { Position } from '../chess/rules/position';
import { SELECTED, gamesWith } from '../database/flags';
import { GAME_ENDS, moveWithCode, type MoveCode } from '../database/moveCodes';
import { patternOf } from '../database/patterns';
import { PatternSearch } from '../database/patternSearch';
import type { SelectedBlock } from '../database/positions/selectedBlock';
import type { SelectedTable } from '../database/selection';
import type { GameTable } from '../database/table';
import { Totals } from '../database/totals';
import type { Work } from '../work/work';
import { readRepertoireName, type Repertoire } from './repertoire';

const GAMES_PER_STEP = 64;

/** The games of a table that are marked as chapters. */
export function chapterGamesOf(table: GameTable): number[] {
  const name = REPERTOIRE_TAG.toLowerCase();
  if (!table.data.tagNames.some((each) => each.toLowerCase() === name)) return [];
  return [...table.tagColumn(name)].flatMap((tag, game) =>
    readRepertoireName(table.textOf(tag)) ? game : [],
  );
}

/** Counts of the replies played. Chapters are skipped, since nobody played them. */
export class Replies {
  games: number = 0;
  /** Those that have a reply in some wanted position. */
  reached: number = 0;
  /** By the key of one of `entries`, the games that came to it before any other. */
  readonly entered = new Map<number, number>();
  /** By a position's key and a reply, the games that went on from there to one of `entries`. */
  private readonly entering = new Map<string, number>();
  /** By position key, each move and then its games. Most positions have one, for which a map would take far more room. */
  private readonly counts = new Map<number, number[]>();

  /** Counts replies in one pass over the games, which is quicker than `addAt` when many positions are wanted. */
  *add(
    { table, flags }: SelectedTable,
    side: Colour,
    isWanted: (key: number) => boolean,
    entries: ReadonlyMap<number, unknown> = new Map(),
  ): Work<void> {
    const position = new Position();
    const chapters = new Set(chapterGamesOf(table));
    const met: number[] = [];
    const replied: Move[] = [];
    for (const game of gamesWith(flags)) {
      const start = chapters.has(game) ? undefined : table.startOf(game);
      if (!start) continue;
      if (++this.games % GAMES_PER_STEP === 0) yield;
      position.copyFrom(start);
      met.length = replied.length = 0;
      let seeksEntry = entries.size > 0;
      for (const code of table.movesOf(game)) {
        const move = moveWithCode(code);
        const isReply = position.turn !== side;
        const key = isReply || seeksEntry ? positionKey(position) : 0;
        if (seeksEntry && entries.has(key)) {
          seeksEntry = false;
          this.entered.set(key, 1 + (this.entered.get(key) ?? 0));
          for (const [at, earlier] of met.entries()) {
            const reply = `${earlier} ${replied[at]}`;
            this.entering.set(reply, 1 + (this.entering.get(reply) ?? 0));
          }
        }
        if (isReply && isWanted(key) && !met.includes(key)) {
          met.push(key);
          replied.push(move);
          this.count(key, move, 1);
        }
        position.play(move);
      }
      if (met.length > 0) this.reached++;
    }
  }

  /** Counts the replies in all of a repertoire's positions. */
  addFor(repertoire: Repertoire, selected: SelectedTable): Work<void> {
    return this.add(selected, repertoire.side, (key) => repertoire.holds(key), repertoire.entries);
  }

  /** Searches the index for one position. */
  addAt({ table, flags }: SelectedTable, key: number, search: PatternSearch): void {
    const chapters = chapterGamesOf(table);
    search.inMainLines(table, flags, (game, _ply, code) => {
      if (code !== GAME_ENDS && flags[game] === SELECTED && !chapters.includes(game))
        this.count(key, moveWithCode(code), 1);
    });
  }

  /** Searches some blocks for one position. If it is abandoned, it has added nothing. */
  *addInBlocks(blocks: readonly SelectedBlock[], position: Position): Work<void> {
    const search = new PatternSearch(patternOf(position));
    const byCode = new Map<MoveCode, Totals>();
    for (const selected of blocks) {
      for (const run of search.runsIn(selected.block)) {
        selected.block.forEachNextMove(run, (code, from, to) => {
          const totals = byCode.get(code) ?? new Totals();
          byCode.set(code, totals);
          selected.sum(from, to, totals);
        });
      }
      yield;
    }
    for (const [code, { games }] of byCode)
      if (code !== GAME_ENDS && games > 0) this.count(positionKey(position), moveWithCode(code), games);
  }

  addCounts({ counts }: Replies): void {
    for (const [key, pairs] of counts)
      for (let at = 0; at < pairs.length; at += 2) this.count(key, pairs[at], pairs[at + 1]);
  }

  /** The positions in which some reply has so many games. */
  keysWith(games: number): number[] {
    const hasEnough = (pairs: number[]): boolean => pairs.some((count, at) => at % 2 === 1 && count >= games);
    return [...this.counts].flatMap(([key, pairs]) => (hasEnough(pairs) ? key : []));
  }

  enteringAfter(position: Position, reply: Move): number {
    return this.entering.get(`${positionKey(position)} ${reply}`) ?? 0;
  }

  /** Each legal reply that was played, with its games. */
  at(position: Position): [Move, number][] {
    const pairs = this.counts.get(positionKey(position)) ?? [];
    return pairs.flatMap((move, at): [Move, number][] =>
      at % 2 === 0 && isLegal(position, move) ? [[move, pairs[at + 1]]] : [],
    );
  }

  private count(key: number, move: Move, games: number): void {
    const pairs = this.counts.get(key);
    if (!pairs) return void this.counts.set(key, [move, games]);
    let at = 0;
    while (at < pairs.length && pairs[at] !== move) at += 2;
    if (at === pairs.length) pairs.push(move, games);
    else pairs[at + 1] += games;
  }
}
