// The review of its main line that a game's text holds.
import { finalEvaluation, readScore, type Evaluation, type Score } from '../engine/score';
import { bodyOf, wordsOf } from '../pgn/comments';
import type { WrittenScore } from '../pgn/evaluations';
import { commandsAt, notesAt, scoreAt } from '../pgn/notes';
import type { PgnStep } from '../pgn/step';
import { isComment } from '../pgn/syntax/token';
import { isUsualStart } from '../rules/key';
import type { Move } from '../rules/move';
import { BLACK, WHITE } from '../rules/piece';
import { readMove } from '../rules/readMove';
import { writeSan } from '../rules/san';
import { USUAL_START } from './accuracy';
import { BOTH_SIDES, type Review } from './review';
import { RECORD_COMMAND, checksumOf, readRecord, type ReviewRecord } from './reviewRecord';
import { mainLineOf, type Visit, type VisitKey, type VisitedLine } from './visits';

export interface SavedReview extends Review {
  /** Only our own record has the engine's reply to each fault, from which most reasons come. */
  readonly hasReplies: boolean;
}

const OWN_RECORD = new RegExp(`\\[%${RECORD_COMMAND}\\s`, 'i');
const NAMED_BEST = /(?:^|[\s.])([^\s.]+) was best\./;

/** A cheap test that saves reading most games for a record. */
export function mayHoldRecord(text: string): boolean {
  return OWN_RECORD.test(text);
}

/** The same for a review of ours or of another program's. */
export function mayHoldReview(text: string): boolean {
  return mayHoldRecord(text) || /was\s+best\./.test(text);
}

function movesFrom({ position }: Visit, words: readonly string[]): Move[] {
  const moves: Move[] = [];
  for (const word of words) {
    const move = readMove(position, word);
    if (typeof move === 'string') break;
    moves.push(move);
    position = position.after(move);
  }
  return moves;
}

function fromRecord({ entries }: ReviewRecord, line: VisitedLine): Map<VisitKey, Evaluation> {
  const evaluations = new Map<VisitKey, Evaluation>();
  for (const [at, visit] of line.entries()) {
    const score = readScore(entries[at].score ?? '');
    const moves = movesFrom(visit, entries[at].line);
    const isRough = moves.length === 0 && !visit.endsInDraw;
    if (score) evaluations.set(visit.key, finalEvaluation(visit.position) ?? { score, line: moves, isRough });
  }
  return evaluations;
}

/** Nothing if a move before the record has been changed since. */
function recordedReview(line: VisitedLine): SavedReview | undefined {
  for (let last = line.length - 1; last > 0; last--) {
    const step = line[last].step as PgnStep;
    const value = commandsAt(step.game, step).find(({ name }) => name === RECORD_COMMAND)?.value;
    const record = value === undefined ? undefined : readRecord(value);
    if (record?.version !== 2) continue;
    const covered = line.slice(Math.max(0, last + 1 - record.entries.length), last + 1);
    if (covered.length === record.entries.length && checksumOf(covered) === record.checksum)
      return {
        lines: [line],
        sides: record.sides,
        evaluations: fromRecord(record, covered),
        hasReplies: true,
      };
  }
  return undefined;
}

function scoreFrom(written: WrittenScore): Score {
  if ('pawns' in written) return { centipawns: Math.round(100 * written.pawns) };
  return { mateIn: Math.abs(written.mate), winner: written.mate > 0 ? WHITE : BLACK };
}

/** The variation whose first move a comment on this one calls best. */
function lineCalledBest(from: Visit, step: PgnStep): Move[] {
  const words = notesAt(step)
    .filter(isComment)
    .map((comment) => wordsOf(bodyOf(step.game.text, comment)));
  const named = NAMED_BEST.exec(words.join(' '))?.[1];
  if (!named) return [];
  const first = from.step.next().find(({ move }) => writeSan(from.position, move) === named);
  return first ? first.seek(first.lastIndex).movesSince(from.step.index) : movesFrom(from, [named]);
}

/** From `[%eval]` and "… was best.", as lichess writes them, and as stand beside a record of version 1. */
function reviewInComments(line: VisitedLine): SavedReview | undefined {
  const evaluations = new Map<VisitKey, Evaluation>();
  let hasVerdict = false;
  for (const [at, visit] of line.entries()) {
    const step = visit.step as PgnStep;
    const written = scoreAt(step.game, step);
    const score = written ? scoreFrom(written) : at === 0 && isUsualStart(visit.position) && USUAL_START;
    const best = at + 1 < line.length ? lineCalledBest(visit, line[at + 1].step as PgnStep) : [];
    const evaluation = finalEvaluation(visit.position) ?? (score && { score, line: best });
    if (evaluation) evaluations.set(visit.key, evaluation);
    hasVerdict ||= !!written && best.length > 0;
  }
  const { game } = line[0].step as PgnStep;
  const isReview = hasVerdict || mayHoldRecord(game.text.slice(game.start, game.end));
  return isReview ? { lines: [line], sides: BOTH_SIDES, evaluations, hasReplies: false } : undefined;
}

export function savedReview(start: PgnStep): SavedReview | undefined {
  const text = start.game.text.slice(start.game.start, start.game.end);
  if (!start.isOrthodox || !mayHoldReview(text)) return undefined;
  const line = mainLineOf(start);
  // Scores that were written for other moves than the game now has would give false verdicts.
  return /\[%reviewed\s+v/i.test(text) ? recordedReview(line) : reviewInComments(line);
}
