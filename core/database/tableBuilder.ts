// The visitor that fills a table's columns.
import { countPieces } from '../chess/rules/material';
import type { Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
import type { GameEnd, GameStart, GameVisitor, Note, PlayedMove } from '../chess/tree/visitor';
import type { LineColumn } from '../text/lines';
import { GrowingList } from '../work/growing';
import { MOVES_KEY, NO_KEY, PAIRING_KEY } from './copies/fingerprint';
import { Fingerprinter } from './copies/fingerprinter';
import { ENTER_CODE, LEAVE_CODE, UNPLAYED_CODE, codeOf } from './moveCodes';
import { FIRST_SET_UP, GAME_COLUMNS, NO_START, NO_TAG, USUAL_START, openingOf, writeSetUp } from './table';
import type { Column, Columns, TableData } from './table';
import { TAG_ROLES, TagPool } from './tagPool';
import { readEco, resultCode } from './tagValues';
import { GAME_LENGTH, MOVE_LENGTH } from './usualLengths';

/** Something outside a command such as `[%clk 0:04:58]`. */
const HAS_WORDS = /(?:^|\])\s*(?!\[%)\S/;

const TAGS_PER_GAME = 8;

type GameColumnName = (typeof GAME_COLUMNS)[number];

/** Where each column's number stands in a game's row. */
const AT = Object.fromEntries(GAME_COLUMNS.map((name, at) => [name, at])) as Record<GameColumnName, number>;

/** Used only between one `nextGame` and the next `keepGame`, so builders can share them. */
const fingerprinter = new Fingerprinter();
const tagInRole = new Uint32Array(Object.keys(TAG_ROLES).length);

/** So many numbers, `step` apart. */
function narrowed(numbers: ArrayLike<number>, count: number, first: number = 0, step: number = 1): Column {
  let bits = 0;
  for (let at = 0; at < count; at++) bits |= numbers[first + at * step];
  const column = new (bits >>> 16 ? Uint32Array : bits >>> 8 ? Uint16Array : Uint8Array)(count);
  for (let at = 0; at < count; at++) column[at] = numbers[first + at * step];
  return column;
}

/** One visitor, reused for all games. For each, call `nextGame`, have it read, and call `keepGame`. */
export class TableBuilder implements GameVisitor<GameEnd> {
  private readonly rows: GrowingList<Uint32Array>;
  private readonly moves: GrowingList<Uint16Array>;
  private readonly trees = new GrowingList(new Uint16Array(0));
  private readonly tags: GrowingList<Uint32Array>;
  private readonly copyKeys = new GrowingList(new Uint32Array(2));
  private readonly pool = new TagPool();
  private damaged = 0;

  // The game being read.
  private notes = 0;
  private commands = 0;
  private firstMove = 0;
  private first?: Position;
  private last?: Position;
  private piecesLeft = 0;
  private depth = 0;
  private isTree = false;

  /** `textLength` only saves growing. */
  constructor(textLength: number = 0) {
    const games = Math.ceil(textLength / GAME_LENGTH);
    this.rows = new GrowingList(new Uint32Array(GAME_COLUMNS.length * games));
    this.moves = new GrowingList(new Uint16Array(Math.ceil(textLength / MOVE_LENGTH)));
    this.tags = new GrowingList(new Uint32Array(TAGS_PER_GAME * games));
  }

  nextGame(): this {
    this.firstMove = this.moves.length;
    for (let role = 0; role < tagInRole.length; role++) tagInRole[role] = NO_TAG;
    fingerprinter.nextGame();
    this.depth = this.notes = this.commands = this.piecesLeft = 0;
    this.isTree = false;
    return this;
  }

  tag(name: string, value: string, _quoted?: string, number?: number): void {
    const tag = this.pool.idOf(name, value, number);
    this.tags.push(tag);
    tagInRole[this.pool.roles[tag]] = tag;
    fingerprinter.tag(name, value, number);
  }

  start({ position }: GameStart): void {
    this.first = this.last = position;
  }

  move({ move, after }: PlayedMove): void {
    const code = codeOf(move);
    if (this.isTree) this.trees.push(code);
    if (this.depth > 0) return void this.notes++;
    this.moves.push(code);
    this.last = after;
  }

  bareMoves(moves: ArrayLike<Move>, count: number, piecesLeft: number): void {
    const first = this.moves.extend(count);
    const codes = this.moves.items;
    for (let at = 0; at < count; at++) codes[first + at] = codeOf(moves[at]);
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
    const { first, last, pool } = this;
    const { numbers } = pool;
    const row = this.rows.extend(GAME_COLUMNS.length);
    const rows = this.rows.items;
    const setUp = first && writeSetUp(first);
    rows[row + AT.offset] = offset;
    rows[row + AT.length] = end.end - end.start;
    rows[row + AT.line] = line;
    rows[row + AT.column] = column;
    rows[row + AT.movesEnd] = this.moves.length;
    rows[row + AT.treeEnd] = this.trees.length;
    rows[row + AT.tagsEnd] = this.tags.length;
    rows[row + AT.white] = tagInRole[TAG_ROLES.white];
    rows[row + AT.black] = tagInRole[TAG_ROLES.black];
    rows[row + AT.event] = tagInRole[TAG_ROLES.event];
    rows[row + AT.start] = setUp ? FIRST_SET_UP + pool.idOfOther(setUp) : first ? USUAL_START : NO_START;
    rows[row + AT.day] = numbers[tagInRole[TAG_ROLES.date]] || numbers[tagInRole[TAG_ROLES.utcdate]];
    rows[row + AT.whiteRating] = numbers[tagInRole[TAG_ROLES.whiteelo]];
    rows[row + AT.blackRating] = numbers[tagInRole[TAG_ROLES.blackelo]];
    rows[row + AT.eco] = numbers[tagInRole[TAG_ROLES.eco]] || this.ownEco();
    rows[row + AT.result] = resultCode(end.result) || numbers[tagInRole[TAG_ROLES.result]];
    rows[row + AT.piecesLeft] = last ? countPieces(last) : this.piecesLeft;
    rows[row + AT.notes] = this.notes;
    rows[row + AT.commands] = this.commands;
    this.keepKeys(setUp, end.result);
    if (end.problems.length > 0 && end.problems.some(({ severity }) => severity === 'error')) this.damaged++;
  }

  finish(): Omit<TableData, 'textLength' | 'extent'> {
    const { rows, tags, pool, damaged } = this;
    const count = rows.length / GAME_COLUMNS.length;
    const { tagNames, values, valueEnds } = pool.texts();
    const columnOf = (name: GameColumnName): Column =>
      narrowed(rows.items, count, AT[name], GAME_COLUMNS.length);
    const columns: Columns = {
      offset: columnOf('offset'),
      length: columnOf('length'),
      line: columnOf('line'),
      column: columnOf('column'),
      movesEnd: columnOf('movesEnd'),
      treeEnd: columnOf('treeEnd'),
      tagsEnd: columnOf('tagsEnd'),
      white: columnOf('white'),
      black: columnOf('black'),
      event: columnOf('event'),
      start: columnOf('start'),
      day: columnOf('day'),
      whiteRating: columnOf('whiteRating'),
      blackRating: columnOf('blackRating'),
      eco: columnOf('eco'),
      result: columnOf('result'),
      piecesLeft: columnOf('piecesLeft'),
      notes: columnOf('notes'),
      commands: columnOf('commands'),
      moves: this.moves.copy(),
      trees: this.trees.copy(),
      tags: narrowed(tags.items, tags.length),
      tagName: narrowed(pool.nameIds, pool.nameIds.length),
      values,
      valueEnds: narrowed(valueEnds, valueEnds.length),
      copyKeys: this.copyKeys.copy(),
    };
    return { count, plies: this.moves.length, damaged, tagNames, columns };
  }

  private keepKeys(setUp: string | undefined, result: string): void {
    const { moves, firstMove } = this;
    const hasKeys = fingerprinter.finish({
      setUp,
      isChess960: this.first?.chess960 ?? false,
      moves: moves.items,
      firstMove,
      plies: moves.length - firstMove,
      hasVariations: this.isTree,
      result,
    });
    this.copyKeys.push(hasKeys ? fingerprinter.row[PAIRING_KEY] : NO_KEY);
    this.copyKeys.push(hasKeys ? fingerprinter.row[MOVES_KEY] : NO_KEY);
  }

  private get mainMoves(): Uint16Array {
    return this.moves.items.subarray(this.firstMove, this.moves.length);
  }

  /** Most games have no variations and get no tree. The main line so far is copied at the first call. */
  private addToTree(code: number): void {
    if (!this.isTree) for (const earlier of this.mainMoves) this.trees.push(earlier);
    this.isTree = true;
    this.trees.push(code);
  }

  private ownEco(): number {
    return readEco((this.first && openingOf(this.first, this.mainMoves)) ?? '');
  }
}
