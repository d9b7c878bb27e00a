// The fast reader. The kernel scans and plays a game in the standard form, and this judges its tags and its ending.
// At any doubt it gives up, before it has told the visitor anything.
import type { Problem } from '../../../language/contract';
import { withoutFixes } from '../../../language/problems';
import { DIGIT_0, SLASH, STAR } from '../../../text/codes';
import { memo } from '../../../work/memo';
import { SEVENTY_FIVE_MOVES } from '../../rules/automaticDraws';
import { startPosition } from '../../rules/fen';
import type { Position } from '../../rules/position';
import type { GameEnd, GameVisitor } from '../../tree/visitor';
import { readSetup } from '../play/setup';
import { winnerWithoutMaterial } from '../problems/drawn';
import { IS_SPACE } from '../syntax/plainTokens';
import type { Tag } from '../syntax/token';
import { lawsOf } from '../tags/laws';
import { tagProblems } from '../tags/problems';
import type { Kernel } from './kernel';
import { BLACK_TAG, IS_UNSOUND, KnownTags, MAY_CHANGE_START, MOST_ROLES } from './knownTags';
import { PLAYER_SHIFT, RESULT_TAG, WHITE_TAG, tagAt } from './knownTags';
import { SHORTEST_FIVEFOLD, mayHoldFivefold } from './repetition';
import * as tape from './tape';
import { tellEvents, tellNotes, wrongSigns } from './tapeEvents';

const NO_PROBLEMS: readonly Problem[] = [];
const MOST_HINTS = 100;
/** The kernel looks less far than this beyond where it stops. */
const LOOK_AHEAD = 256;

const knownTagsOf = memo((kernel: Kernel) => new KnownTags(kernel));

/** By role, the last game that had such a tag, and the tag's number. Reused between games to avoid allocation. */
const lastGames = new Float64Array(MOST_ROLES);
const lastTags = new Int32Array(MOST_ROLES);
let gamesTried = 0;

/** The only one that can start so. */
function resultLike(text: string, start: number): string {
  const first = text.charCodeAt(start);
  if (first === STAR) return '*';
  return first === DIGIT_0 ? '0-1' : text.charCodeAt(start + 1) === SLASH ? '1/2-1/2' : '1-0';
}

function resultForcedBy(ending: number): string | undefined {
  if (ending & tape.STALEMATE) return '1/2-1/2';
  return ending & tape.WHITE_IS_MATED ? '0-1' : ending & tape.BLACK_IS_MATED ? '1-0' : undefined;
}

export class FastReader {
  private readonly known: KnownTags;
  // Of the game being read.
  private areTagsSound = true;
  private stoppedAt = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly text: string,
    private readonly isEditing: boolean,
  ) {
    this.known = knownTagsOf(kernel);
  }

  /** Visits the game after `from`, except for `visitor.end`, and returns its end. Undefined if the full reader is needed. */
  read(from: number, visitor: GameVisitor<unknown>): GameEnd | undefined {
    const { text, kernel } = this;
    let start = from;
    while (start < text.length && IS_SPACE[text.charCodeAt(start)] === 1) start++;
    if (!kernel.holds(text, start)) kernel.load(text, from === 0 && start < LOOK_AHEAD ? 0 : start);
    for (;;) {
      const end = this.readLoaded(start, visitor);
      const mayBeCut = kernel.limit < text.length && this.stoppedAt + LOOK_AHEAD > kernel.limit;
      if (end || !mayBeCut || kernel.limit - start === tape.LONGEST_TEXT) return end;
      kernel.load(text, start, start === kernel.base ? tape.LONGEST_TEXT : undefined);
    }
  }

  private readLoaded(start: number, visitor: GameVisitor<unknown>): GameEnd | undefined {
    const { kernel, text } = this;
    const { calls, summary, base } = kernel;
    this.known.makeRoom();
    const movetext = this.offsetOf(calls.readTags(start - base));
    const position = movetext === tape.GAVE_UP ? undefined : this.readTags();
    if (!position || (summary[tape.TAG_COUNT] === 0 && !text.startsWith('1. ', movetext))) return undefined;
    kernel.setUp(position);
    const at = this.offsetOf(calls.readMoves(movetext - base));
    const result = at === tape.GAVE_UP ? undefined : this.resultAt(at);
    if (!result || summary[tape.WRONG_SIGNS] > MOST_HINTS || !this.mayEndIn(result, position))
      return undefined;
    const problems = this.problems();
    this.tell(start, position, visitor);
    return { start, end: at + result.length, result, plies: summary[tape.PLIES], problems };
  }

  /** Turns the kernel's answer into an offset in the text, and notes how far it came. */
  private offsetOf(answer: number): number {
    const { base, summary } = this.kernel;
    this.stoppedAt = base + (answer === tape.GAVE_UP ? summary[tape.STOPPED_AT] : answer);
    return answer === tape.GAVE_UP ? answer : this.stoppedAt;
  }

  /** Returns the position from which the game starts, unless a name is repeated or there is a doubt about that. */
  private readTags(): Position | undefined {
    const { text, known } = this;
    const { tags, summary, base } = this.kernel;
    const game = ++gamesTried;
    let allFacts = 0;
    let isRepeated = false;
    for (let at = 0; at < tape.WORDS_PER_TAG * summary[tape.TAG_COUNT]; at += tape.WORDS_PER_TAG) {
      const number = tags[at];
      const facts =
        known.facts[number] || known.learn(number, text, base + tags[at + 1], base + tags[at + 2]);
      const role = facts & (MOST_ROLES - 1);
      isRepeated ||= lastGames[role] === game;
      lastGames[role] = game;
      lastTags[role] = number;
      allFacts |= facts;
    }
    const playsBothSides =
      lastGames[BLACK_TAG] === game &&
      (known.facts[lastTags[WHITE_TAG]] ^ known.facts[lastTags[BLACK_TAG]]) >> PLAYER_SHIFT === 0;
    this.areTagsSound = !(allFacts & IS_UNSOUND) && !playsBothSides;
    if (isRepeated) return undefined;
    if (!(allFacts & MAY_CHANGE_START)) return startPosition();
    const { start, problem } = readSetup(text, this.placedTags());
    return problem ? undefined : start;
  }

  private placedTags(): Tag[] {
    const { tags, summary, base } = this.kernel;
    const placed: Tag[] = [];
    for (let at = 0; at < tape.WORDS_PER_TAG * summary[tape.TAG_COUNT]; at += tape.WORDS_PER_TAG)
      placed.push(tagAt(this.text, base + tags[at + 1], base + tags[at + 2]));
    return placed;
  }

  /** Takes only a result that agrees with the tag. */
  private resultAt(start: number): string | undefined {
    const { text } = this;
    const result = resultLike(text, start);
    const tagged = lastGames[RESULT_TAG] === gamesTried ? this.known.values[lastTags[RESULT_TAG]] : result;
    if (!text.startsWith(result, start) || tagged !== result) return undefined;
    const end = start + result.length;
    return end === text.length || IS_SPACE[text.charCodeAt(end)] === 1 ? result : undefined;
  }

  private mayEndIn(result: string, start: Position): boolean {
    const { summary, moves } = this.kernel;
    const plies = summary[tape.PLIES];
    const ending = summary[tape.ENDING];
    const forced = resultForcedBy(ending);
    if (forced && forced !== result && (result !== '*' || this.isEditing)) return false;
    const quietRun = summary[tape.LONGEST_QUIET_RUN];
    const mayBeDrawn =
      quietRun >= SEVENTY_FIVE_MOVES || (quietRun >= SHORTEST_FIVEFOLD && mayHoldFivefold(moves, plies));
    if (mayBeDrawn && lawsOf(this.placedTags()) !== 'before 2014') return false;
    if (!(ending & (result === '1-0' ? tape.WHITE_IS_BARE : result === '0-1' ? tape.BLACK_IS_BARE : 0)))
      return true;
    const last = start.clone();
    for (let ply = 0; ply < plies; ply++) last.play(moves[ply]);
    return winnerWithoutMaterial(last, result) === undefined;
  }

  /** A whole database may spell its dates or its checks in another way, so those are no reason to give up. */
  private problems(): readonly Problem[] {
    const { kernel, text } = this;
    const inMoves = kernel.summary[tape.WRONG_SIGNS] > 0 ? wrongSigns(kernel, text) : NO_PROBLEMS;
    return this.areTagsSound
      ? inMoves
      : tagProblems(text, this.placedTags()).map(withoutFixes).concat(inMoves);
  }

  private tell(start: number, position: Position, visitor: GameVisitor<unknown>): void {
    const { kernel, text } = this;
    const { summary, moves, tags, base } = kernel;
    const { names, values, firstNumber } = this.known;
    const tagsEnd = tape.WORDS_PER_TAG * summary[tape.TAG_COUNT];
    for (let at = 0; at < tagsEnd; at += tape.WORDS_PER_TAG)
      visitor.tag?.(names[tags[at]], values[tags[at]], undefined, firstNumber + tags[at]);
    visitor.start?.({ position, rules: 'full', offset: tagsEnd === 0 ? start : base + tags[tagsEnd - 1] });
    const hasVariations = summary[tape.VARIATIONS] > 0;
    if (visitor.bareMoves && !hasVariations) {
      visitor.bareMoves(moves, summary[tape.PLIES], summary[tape.PIECES_LEFT]);
      if (visitor.note && summary[tape.NOTES] > 0) tellNotes(kernel, text, position, visitor);
    } else if (visitor.move || visitor.note || visitor.enter) {
      tellEvents(kernel, text, position, visitor);
    }
    visitor.mainLine?.(moves, summary[tape.PLIES], hasVariations);
  }
}
