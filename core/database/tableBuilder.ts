// The visitor that fills a table's columns.
import { countPieces } from '../chess/rules/material';
import type { Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
import type { GameEnd, GameStart, GameVisitor, Note, PlayedMove } from '../chess/tree/visitor';
import type { LineColumn } from '../text/lines';
import { MOVES_KEY, NO_KEY, PAIRING_KEY } from './copies/fingerprint';
import { Fingerprinter } from './copies/fingerprinter';
import { PawnOrderBuilder } from './homePawns';
import { ENTER_CODE, LEAVE_CODE, UNPLAYED_CODE, codeOf } from './moveCodes';
import {
  FIRST_SET_UP,
  GAME_COLUMNS,
  NO_START,
  NO_TAG,
  USUAL_START,
  openingOf,
  writeSetUp,
  type Column,
  type Columns,
  type TableData,
} from './table';
import { TAG_ROLES, TagPool } from './tagPool';
import { readEco, resultCode } from './tagValues';

/** Something outside a command such as `[%clk 0:04:58]`. */
const HAS_WORDS = /(?:^|\])\s*(?!\[%)\S/;

type GameColumnName = (typeof GAME_COLUMNS)[number];

class Codes {
  length = 0;
  private codes = new Uint16Array(1024);

  push(code: number): void {
    if (this.length === this.codes.length) {
      const old = this.codes;
      (this.codes = new Uint16Array(2 * old.length)).set(old);
    }
    this.codes[this.length++] = code;
  }

  since(start: number): Uint16Array<ArrayBuffer> {
    return this.codes.subarray(start, this.length);
  }
}

function narrowed(numbers: readonly number[]): Column {
  let bits = 0;
  for (let at = 0; at < numbers.length; at++) bits |= numbers[at];
  return new (bits >>> 16 ? Uint32Array : bits >>> 8 ? Uint16Array : Uint8Array)(numbers);
}

/**
 * One visitor, reused for all games. A game is stored only when `keepGame` is called, since a reader may restart it.
 */
export class TableBuilder implements GameVisitor<GameEnd> {
  private readonly games = Object.fromEntries(GAME_COLUMNS.map((name) => [name, [] as number[]])) as Record<
    GameColumnName,
    number[]
  >;
  private readonly moves = new Codes();
  private readonly trees = new Codes();
  private readonly tags: number[] = [];
  private readonly pool = new TagPool();
  private readonly setUps = new Map<string, number>();
  private readonly orders = new PawnOrderBuilder();
  private readonly copyKeys: number[] = [];
  private damaged = 0;

  // The game being read.
  private readonly tagInRole = new Uint32Array(Object.keys(TAG_ROLES).length);
  private readonly fingerprinter = new Fingerprinter();
  private notes = 0;
  private commands = 0;
  private firstMove = 0;
  private first?: Position;
  private last?: Position;
  private piecesLeft = 0;
  private depth = 0;
  private isTree = false;

  nextGame(): this {
    const { movesEnd, treeEnd, tagsEnd } = this.games;
    this.moves.length = this.firstMove = movesEnd.at(-1) ?? 0;
    this.trees.length = treeEnd.at(-1) ?? 0;
    this.tags.length = tagsEnd.at(-1) ?? 0;
    this.tagInRole.fill(NO_TAG);
    this.orders.startGame();
    this.fingerprinter.nextGame();
    this.depth = this.notes = this.commands = this.piecesLeft = 0;
    this.isTree = false;
    return this;
  }

  tag(name: string, value: string, _quoted?: string, number?: number): void {
    const tag = this.pool.idOf(name, value);
    this.tags.push(tag);
    this.tagInRole[this.pool.roles[tag]] = tag;
    this.fingerprinter.tag(name, value, number);
  }

  start({ position }: GameStart): void {
    this.first = this.last = position;
  }

  move({ move, after }: PlayedMove): void {
    const code = codeOf(move);
    if (this.isTree) this.trees.push(code);
    if (this.depth > 0) return void this.notes++;
    this.moves.push(code);
    this.orders.add(code);
    this.last = after;
  }

  bareMoves(moves: ArrayLike<Move>, count: number, piecesLeft: number): void {
    for (let at = 0; at < count; at++) {
      const code = codeOf(moves[at]);
      this.moves.push(code);
      this.orders.add(code);
    }
    this.last = undefined;
    this.piecesLeft = piecesLeft;
  }

  note(note: Note): void {
    if (note.kind === 'comment' && !HAS_WORDS.test(note.words)) this.commands++;
    else this.notes++;
  }

  unplayed(): void {
    this.addToTree(UNPLAYED_CODE);
  }

  enter(): void {
    this.addToTree(ENTER_CODE);
    this.depth++;
  }

  leave(): void {
    this.addToTree(LEAVE_CODE);
    this.depth--;
  }

  end(end: GameEnd): GameEnd {
    return end;
  }

  keepGame(end: GameEnd, offset: number, { line, column }: LineColumn): void {
    const { games, tagInRole, first, last } = this;
    const { numbers } = this.pool;
    games.offset.push(offset);
    games.length.push(end.end - end.start);
    games.line.push(line);
    games.column.push(column);
    games.movesEnd.push(this.moves.length);
    games.treeEnd.push(this.trees.length);
    games.tagsEnd.push(this.tags.length);
    games.white.push(tagInRole[TAG_ROLES.white]);
    games.black.push(tagInRole[TAG_ROLES.black]);
    games.event.push(tagInRole[TAG_ROLES.event]);
    const setUp = first && writeSetUp(first);
    games.start.push(first ? this.startId(setUp) : NO_START);
    games.day.push(numbers[tagInRole[TAG_ROLES.date]] || numbers[tagInRole[TAG_ROLES.utcdate]]);
    games.whiteRating.push(numbers[tagInRole[TAG_ROLES.whiteelo]]);
    games.blackRating.push(numbers[tagInRole[TAG_ROLES.blackelo]]);
    games.eco.push(numbers[tagInRole[TAG_ROLES.eco]] || this.ownEco());
    games.result.push(resultCode(end.result) || numbers[tagInRole[TAG_ROLES.result]]);
    games.piecesLeft.push(last ? countPieces(last) : this.piecesLeft);
    games.notes.push(this.notes);
    games.commands.push(this.commands);
    this.orders.endGame();
    const hasKeys = this.fingerprinter.finish({
      setUp,
      isChess960: first?.chess960 ?? false,
      moves: this.moves.since(this.firstMove),
      firstMove: 0,
      plies: this.moves.length - this.firstMove,
      hasVariations: this.isTree,
      result: end.result,
    });
    const { row } = this.fingerprinter;
    this.copyKeys.push(hasKeys ? row[PAIRING_KEY] : NO_KEY, hasKeys ? row[MOVES_KEY] : NO_KEY);
    if (end.problems.some(({ severity }) => severity === 'error')) this.damaged++;
  }

  finish(): Omit<TableData, 'textLength' | 'extent'> {
    this.nextGame();
    const { games, pool, orders, damaged } = this;
    const count = games.offset.length;
    const perGame = Object.fromEntries(GAME_COLUMNS.map((name) => [name, narrowed(games[name])]));
    const columns: Columns = {
      ...(perGame as Record<GameColumnName, Column>),
      moves: this.moves.since(0).slice(),
      trees: this.trees.since(0).slice(),
      tags: narrowed(this.tags),
      tagName: narrowed(pool.nameIds),
      copyKeys: new Uint32Array(this.copyKeys),
      pawnOrders: orders.column(),
    };
    return { count, damaged, ...pool.texts(), setUps: [...this.setUps.keys()], columns };
  }

  /** Most games have no variations and get no tree. The main line so far is copied at the first call. */
  private addToTree(code: number): void {
    if (!this.isTree) for (const earlier of this.moves.since(this.firstMove)) this.trees.push(earlier);
    this.isTree = true;
    this.trees.push(code);
  }

  private startId(setUp: string | undefined): number {
    const { setUps } = this;
    if (setUp === undefined) return USUAL_START;
    const id = setUps.get(setUp) ?? FIRST_SET_UP + setUps.size;
    setUps.set(setUp, id);
    return id;
  }

  private ownEco(): number {
    const { first, moves, firstMove } = this;
    return readEco((first && openingOf(first, moves.since(firstMove))) ?? '');
  }
}
