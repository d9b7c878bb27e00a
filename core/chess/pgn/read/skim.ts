// The fast reader, or "skim". It reads a game in the standard form without building tokens, and gives up on anything
// unusual.
import type { Problem } from '../../../language/contract';
import { withoutFixes } from '../../../language/problems';
import { BANG, CLOSE_BRACE, CLOSE_PAREN, CR, DIGIT_0, DOLLAR, DOT, HASH, LF } from '../../../text/codes';
import { OPEN_BRACE, OPEN_BRACKET, OPEN_PAREN, PERCENT, PLUS, QUERY, STAR } from '../../../text/codes';
import { codesOf, tableOf } from '../../../text/codesOf';
import { SEVENTY_FIVE_MOVES } from '../../rules/automaticDraws';
import { hasLegalMove } from '../../rules/fullRules';
import { NO_MOVE, type Move } from '../../rules/move';
import { WHITE, opponent } from '../../rules/piece';
import { lastRead, readPlainSan } from '../../rules/plainSan';
import type { Position } from '../../rules/position';
import { forcedResult } from '../../rules/result';
import { checkSign } from '../../rules/san';
import { Replay } from '../../tree/replay';
import type { GameEnd, GameVisitor, PlayedMove } from '../../tree/visitor';
import { winnerWithoutMaterial } from '../problems/drawn';
import { spellingHint } from '../problems/moves';
import { LAST_NAG, readNag } from '../signs';
import { DEEPEST_VARIATION, MOST_MOVES, MOST_VARIATIONS } from '../syntax/limits';
import { IS_DIGIT, IS_SPACE } from '../syntax/plainTokens';
import { lawsOf } from '../tags/laws';
import { tagProblems } from '../tags/problems';
import { SHORTEST_FIVEFOLD, mayHoldFivefold } from './repetition';
import { VariationStarts } from './variationStarts';
import { GIVE_UP, TagSkimmer } from './skimTags';

const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'];
const NO_PROBLEMS: readonly Problem[] = [];
/** No game this short can be over the limits on moves and notes, so the skim need not count them. */
const LONGEST_SKIMMED = 2 * MOST_MOVES;
const MOST_DIGITS = 8;
const MOST_HINTS = 100;
/** A `[` this soon after a line break may open a tag line, which would end a comment. */
const DEEPEST_TAG_INDENT = 42;

const IS_PLAIN_IN_COMMENT = tableOf(/[^{}[\r\n\0]/);
const IS_LETTER = tableOf(/[A-Za-z]/);

/** Reused between games to avoid allocation. Safe because a skim never yields. */
const replay = new Replay();

/** The move last played. Its spelling is cut from the text only if someone asks. */
class SkimmedMove implements PlayedMove {
  move: Move = NO_MOVE;
  after: Position = replay.position;
  start = 0;
  end = 0;
  private bareEnd = 0;

  constructor(private readonly text: string) {}

  get san(): string {
    return this.text.slice(this.start, this.bareEnd) + checkSign(this.after);
  }

  at(start: number, bareEnd: number, end: number, move: Move): this {
    this.start = start;
    this.bareEnd = bareEnd;
    this.end = end;
    this.move = move;
    this.after = replay.position;
    return this;
  }
}

export class Skimmer {
  private readonly codes: Uint8Array;
  private readonly tags: TagSkimmer;
  private readonly played: SkimmedMove;
  private problems = NO_PROBLEMS;
  /** In half-moves. 0 if none is long enough for a fivefold repetition. */
  private longestQuietRun = 0;
  private hasVariations = false;

  constructor(
    private readonly text: string,
    private readonly isEditing: boolean,
  ) {
    this.codes = codesOf(text);
    this.tags = new TagSkimmer(text, this.codes);
    this.played = new SkimmedMove(text);
  }

  /**
   * Visits the game after `from`, except for `visitor.end`, and returns its end. Undefined if the full reader is
   * needed.
   */
  skim(from: number, visitor: GameVisitor<unknown>): GameEnd | undefined {
    const { tags, codes } = this;
    let start = from;
    while (IS_SPACE[codes[start]]) start++;
    const movetext = tags.skim(start, visitor);
    if (movetext === GIVE_UP) return undefined;
    visitor.start?.({ position: tags.start, rules: 'full', offset: tags.tagsEnd });
    replay.begin(tags.start);
    this.problems = NO_PROBLEMS;
    this.longestQuietRun = 0;
    this.hasVariations = false;
    const at = this.skimMoves(movetext, Math.min(this.text.length, start + LONGEST_SKIMMED), visitor);
    const result = at === GIVE_UP ? undefined : this.resultAt(at);
    if (!result) return undefined;
    const { moves, length: plies } = replay;
    const { longestQuietRun } = this;
    const mayBeDrawn =
      longestQuietRun >= SEVENTY_FIVE_MOVES || (longestQuietRun > 0 && mayHoldFivefold(moves, plies));
    if (mayBeDrawn && lawsOf(tags.all) !== 'before 2014') return undefined;
    visitor.mainLine?.(moves, plies, this.hasVariations);
    // A whole database may spell its dates in another way, so that is no reason to give up.
    const inTags = tagProblems(this.text, tags.all);
    const problems = inTags.length === 0 ? this.problems : inTags.map(withoutFixes).concat(this.problems);
    return { start, end: at + result.length, result, plies, problems };
  }

  /** Returns the offset at which the result should stand, or GIVE_UP. */
  private skimMoves(from: number, limit: number, visitor: GameVisitor<unknown>): number {
    const { codes } = this;
    let variations = 0;
    let variationStarts: VariationStarts | undefined;
    for (let at = from; at !== GIVE_UP && at < limit;) {
      const code = codes[at];
      if (IS_LETTER[code] === 1) {
        at = this.skimMove(at, visitor);
      } else if (IS_SPACE[code]) {
        at++;
      } else if (IS_DIGIT[code] || code === STAR) {
        const end = this.skimNumber(at);
        if (end === GIVE_UP) return replay.depth === 0 ? at : GIVE_UP;
        at = end;
      } else if (code === OPEN_BRACE) {
        at = this.skimComment(at, visitor);
      } else if (code === DOLLAR) {
        at = this.skimNag(at, visitor);
      } else if (replay.length === 0) {
        return GIVE_UP;
      } else if (code === OPEN_PAREN && replay.depth < DEEPEST_VARIATION && ++variations <= MOST_VARIATIONS) {
        (variationStarts ??= new VariationStarts()).enter(replay);
        replay.enter();
        this.hasVariations = true;
        visitor.enter?.(at);
        at++;
      } else if (code === CLOSE_PAREN && replay.depth > 0 && variationStarts?.leave(replay)) {
        replay.leave();
        visitor.leave?.(at);
        at++;
      } else {
        return GIVE_UP;
      }
    }
    return GIVE_UP;
  }

  private skimMove(start: number, visitor: GameVisitor<unknown>): number {
    const { codes } = this;
    const { position } = replay;
    const move = readPlainSan(position, codes, start);
    if (move === NO_MOVE) return GIVE_UP;
    let at = lastRead.end;
    replay.play(move);
    if (position.halfmoveClock >= SHORTEST_FIVEFOLD && replay.depth === 0)
      this.longestQuietRun = Math.max(this.longestQuietRun, position.halfmoveClock);
    if (position.inCheck) at = this.skimCheckSign(start, at);
    if (at === GIVE_UP) return GIVE_UP;
    if (visitor.move) visitor.move(this.played.at(start, lastRead.end, at, move));
    return IS_SPACE[codes[at]] ? at + 1 : this.skimSuffix(at, visitor);
  }

  /** Whole databases write `+` for mate, or no sign at all, so that is no reason to give up. */
  private skimCheckSign(start: number, at: number): number {
    const code = this.codes[at];
    // The next move, which must be legal too, proves that this is no mate.
    if (code === PLUS && this.isMoveNext(at + 1)) return at + 1;
    const isMate = !hasLegalMove(replay.position);
    if (code === (isMate ? HASH : PLUS)) return at + 1;
    if (this.problems.length === MOST_HINTS) return GIVE_UP;
    const end = code === PLUS ? at + 1 : at;
    const standard = this.text.slice(start, at) + checkSign(replay.position);
    this.problems = [...this.problems, spellingHint({ start, end }, standard, true)];
    return end;
  }

  private isMoveNext(from: number): boolean {
    const { codes } = this;
    let at = from;
    while (IS_SPACE[codes[at]]) at++;
    if (codes[at] === OPEN_BRACE) {
      while (codes[at] !== CLOSE_BRACE && codes[at] !== 0) at++;
      at++;
    }
    while (IS_SPACE[codes[at]] || IS_DIGIT[codes[at]] || codes[at] === DOT) at++;
    return IS_LETTER[codes[at]] === 1;
  }

  private skimSuffix(start: number, visitor: GameVisitor<unknown>): number {
    const { codes } = this;
    let at = start;
    while ((codes[at] === BANG || codes[at] === QUERY) && at < start + 2) at++;
    if (at > start && visitor.note) {
      const written = this.text.slice(start, at);
      visitor.note({
        kind: 'sign',
        nag: readNag(written, opponent(replay.position.turn)),
        written,
        offset: start,
      });
    }
    return this.endOfWord(at);
  }

  private endOfWord(at: number): number {
    return IS_SPACE[this.codes[at]] || this.codes[at] === CLOSE_PAREN ? at : GIVE_UP;
  }

  /** Accepts only the correct move number, and only before a move. */
  private skimNumber(start: number): number {
    const { codes } = this;
    const { position } = replay;
    let at = start;
    let number = 0;
    while (IS_DIGIT[codes[at]] && at - start < MOST_DIGITS) number = 10 * number + codes[at++] - DIGIT_0;
    if (codes[at++] !== DOT || number !== position.moveNumber || codes[start] === DIGIT_0) return GIVE_UP;
    if (codes[at] === DOT) {
      if (position.turn === WHITE || codes[at + 1] !== DOT) return GIVE_UP;
      at += 2;
    }
    while (IS_SPACE[codes[at]]) at++;
    return IS_LETTER[codes[at]] ? at : GIVE_UP;
  }

  private skimNag(start: number, visitor: GameVisitor<unknown>): number {
    const { codes } = this;
    let at = start + 1;
    let nag = 0;
    while (IS_DIGIT[codes[at]] && at - start < MOST_DIGITS) nag = 10 * nag + codes[at++] - DIGIT_0;
    if (at === start + 1 || nag > LAST_NAG) return GIVE_UP;
    visitor.note?.({ kind: 'sign', nag, written: this.text.slice(start, at), offset: start });
    return this.endOfWord(at);
  }

  private skimComment(start: number, visitor: GameVisitor<unknown>): number {
    const { codes, text } = this;
    let lineStart = -Infinity;
    let at = start + 1;
    for (; ; at++) {
      while (IS_PLAIN_IN_COMMENT[codes[at]] === 1) at++;
      const code = codes[at];
      if (code === CLOSE_BRACE) break;
      if (code === OPEN_BRACE || code === 0) return GIVE_UP;
      if (code === LF || code === CR) lineStart = at;
      if (code === OPEN_BRACKET && codes[at + 1] !== PERCENT && at - lineStart <= DEEPEST_TAG_INDENT)
        return GIVE_UP;
    }
    visitor.note?.({
      kind: 'comment',
      words: text.slice(start + 1, at).trim(),
      written: text.slice(start, at + 1),
      offset: start,
    });
    return at + 1;
  }

  /** Accepts only a result that agrees with the tag and with the final position. */
  private resultAt(start: number): string | undefined {
    const { text, tags } = this;
    const result = RESULTS.find((each) => text.startsWith(each, start));
    if (!result || (tags.result ?? result) !== result) return undefined;
    const end = start + result.length;
    if (end < text.length && !IS_SPACE[this.codes[end]]) return undefined;
    if (winnerWithoutMaterial(replay.position, result) !== undefined) return undefined;
    const forced = forcedResult(replay.position);
    return !forced || forced === result || (result === '*' && !this.isEditing) ? result : undefined;
  }
}
