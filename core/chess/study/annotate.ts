// Writes a review into a PGN game. What an earlier review wrote is replaced, and all else stays.
import { applyEdits } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';
import { writeScore } from '../engine/score';
import { LONGEST_LINE } from '../motifs/line';
import { commandsIn } from '../pgn/comments';
import { addToComments } from '../pgn/edit/comments';
import { Draft } from '../pgn/edit/draft';
import { toggleSign } from '../pgn/edit/marks';
import { appendLine } from '../pgn/edit/moves';
import { formatPgn } from '../pgn/format';
import { repertoireSide } from '../pgn/header';
import { MOVE_SIGNS } from '../pgn/signs';
import type { PgnStep } from '../pgn/step';
import { writeSan } from '../rules/san';
import type { MoveNode } from '../tree/gameTree';
import { removeReviews } from './removeReview';
import { FAULT_SIGNS, judge, type Fault, type JudgedMove, type Review } from './review';
import { checksumOf, writeRecord, type RecordEntry } from './reviewRecord';
import { betterLine, verdictParts } from './verdict';
import { writeVerdictMark } from './verdictMark';
import type { Visit, VisitedLine } from './visits';

type Written = Pick<RecordEntry, 'wroteScore' | 'wroteVariation'>;

function addVerdict(node: MoveNode, move: JudgedMove, fault: Fault, mayAddSign: boolean): string {
  const addsSign = mayAddSign && !node.nags.some((nag) => MOVE_SIGNS.includes(nag));
  if (addsSign) toggleSign(node, FAULT_SIGNS[fault]);
  const parts = verdictParts(move, fault);
  return `${parts.join(' ')} ${writeVerdictMark(parts, addsSign ? FAULT_SIGNS[fault] : 0)}`;
}

/** In a chapter, a sign would take the move out of the repertoire, and a variation would put another in. */
function addToMove(node: MoveNode, move: JudgedMove, isChapter: boolean): Written {
  const { after, fault } = move;
  const isMate = 'mateIn' in after.score && after.score.mateIn === 0;
  const wroteScore = !isMate && !node.comments.flatMap(commandsIn).some(({ name }) => name === 'eval');
  const words = [
    wroteScore && `[%eval ${writeScore(after.score)}]`,
    fault && addVerdict(node, move, fault, !isChapter),
  ].filter(Boolean);
  if (words.length > 0) addToComments(node, words.join(' '));
  const line = betterLine(move);
  const wroteVariation = !!fault && !isChapter && !node.parent.children.some((each) => each.move === line[0]);
  if (wroteVariation) appendLine(node.parent, line);
  return { wroteScore, wroteVariation };
}

function keptLine(review: Review, visit: Visit): string[] {
  const position = visit.position.clone();
  const moves = review.evaluations.get(visit.key)?.line.slice(0, LONGEST_LINE) ?? [];
  return moves.map((move) => {
    const san = writeSan(position, move);
    position.play(move);
    return san;
  });
}

function addToLine(draft: Draft, { game }: PgnStep, review: Review, line: VisitedLine): void {
  const moves = judge(review, line);
  if (moves.length === 0) return;
  const isChapter = repertoireSide(game) !== undefined;
  const nodeOf = ({ step }: Visit): MoveNode => draft.moveAt(step as PgnStep) as MoveNode;
  const written = new Map(moves.map((move) => [move.to, addToMove(nodeOf(move.to), move, isChapter)]));
  const atFaults = new Set(moves.flatMap(({ fault, from, to }) => (fault ? [from, to] : [])));
  const entries = line.map((visit): RecordEntry => {
    const score = review.evaluations.get(visit.key)?.score;
    return {
      score: score && writeScore(score),
      line: atFaults.has(visit) ? keptLine(review, visit) : [],
      ...(written.get(visit) ?? { wroteScore: false, wroteVariation: false }),
    };
  });
  const record = { version: 2, checksum: checksumOf(line), sides: review.sides, entries } as const;
  nodeOf(line[line.length - 1]).comments.push(writeRecord(record, lineBreakOf(game.text)));
}

function textOf(draft: Draft, { game }: PgnStep): string {
  return applyEdits(game.text, draft.change(draft.tree).edits);
}

/** The game's whole text, as it would be had no review written into it. */
export function withoutReviews(start: PgnStep): string {
  const draft = new Draft(start.game);
  removeReviews(draft.tree);
  return textOf(draft, start);
}

/** The game's whole text, annotated and in the standard form. The review's lines must be of this very `start`. */
export function annotate(start: PgnStep, review: Review): string {
  const draft = new Draft(start.game);
  removeReviews(draft.tree);
  for (const line of review.lines) addToLine(draft, start, review, line);
  const text = textOf(draft, start);
  return applyEdits(text, formatPgn(text).edits);
}
