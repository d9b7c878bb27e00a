// Writes a review into a PGN game. What an earlier review wrote is replaced, and all else stays.
import { applyEdits, type Span } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';
import { commandsIn } from '../pgn/comments';
import { addToComments, commentBodies, rewriteComment, without } from '../pgn/edit/comments';
import { Draft } from '../pgn/edit/draft';
import { toggleSign } from '../pgn/edit/marks';
import { appendLine } from '../pgn/edit/moves';
import { formatPgn } from '../pgn/format';
import { MOVE_SIGNS } from '../pgn/signs';
import type { PgnStep } from '../pgn/step';
import { BLACK, WHITE, type Colour } from '../rules/piece';
import type { MoveNode, TreeNode } from '../tree/gameTree';
import { FAULT_SIGNS, LONGEST_BETTER_LINE, judge, verdictOn, type Evaluations, type Fault } from './review';
import type { JudgedMove } from './review';
import { addRecord, takeRecord, type ReviewAddition } from './reviewRecord';
import { writeScore } from '../engine/score';

const NOTHING: ReviewAddition = { line: [] };

/** As `verdictOn` writes it, however another program has wrapped it since. */
const JUDGEMENT =
  /(Inaccuracy|Mistake|Blunder)\s+\(\S+\s+to\s+\S+\)\.\s+\d+\.+\s*\S+\s+was\s+best\.(?:\s+\[%kept\s+([a-z,]+)\])?/;

/** Takes the first span that `find` gives out of a node's comments. Says whether there was one. */
function removeFromComments(node: MoveNode, find: (body: string) => Span | undefined): boolean {
  for (const [index, body] of commentBodies(node).entries()) {
    const span = find(body);
    if (span) rewriteComment(node, index, without(body, span));
    if (span) return true;
  }
  return false;
}

/** Removes an earlier review's judgements from the comments, and the signs that it added with them. */
function removeJudgements(node: MoveNode): void {
  const find = (body: string): Span | undefined => {
    const found = JUDGEMENT.exec(body);
    if (!found) return undefined;
    const [whole, fault, kept = ''] = found;
    const sign = Object.entries(FAULT_SIGNS).find(([name]) => name === fault.toLowerCase())?.[1];
    if (!kept.includes('sign')) node.nags = node.nags.filter((nag) => nag !== sign);
    return { start: found.index, end: found.index + whole.length };
  };
  while (removeFromComments(node, find));
}

/** Whether a variation is still exactly as the review wrote it. One that the author has touched must be kept. */
function isAsWritten(first: MoveNode, line: readonly string[]): boolean {
  let length = 0;
  for (let node: MoveNode | undefined = first; node; node = node.children.at(0)) {
    if (node.origin.notes || node.children.length > 1 || node.san !== line[length++]) return false;
  }
  return length === line.length;
}

function removeAddition(node: MoveNode, { score, line }: ReviewAddition): void {
  removeFromComments(node, (body) =>
    commandsIn(body).find(({ name, value }) => name === 'eval' && value === score),
  );
  const { children } = node.parent;
  const at = children.findLastIndex((each) => each !== node && isAsWritten(each, line));
  if (at > 0) children.splice(at, 1);
}

function addJudgement(node: MoveNode, move: JudgedMove, fault: Fault): string {
  const hasSign = node.nags.some((nag) => MOVE_SIGNS.includes(nag));
  if (!hasSign) toggleSign(node, FAULT_SIGNS[fault]);
  return verdictOn(move) + (hasSign ? ' [%kept sign]' : '');
}

/** Adds the engine's line and returns its moves. Adds nothing if a variation already starts with that move. */
function addBetterLine({ parent }: MoveNode, move: JudgedMove): string[] {
  const line = move.before.line.slice(0, LONGEST_BETTER_LINE);
  if (parent.children.some((each) => each.move === line[0])) return [];
  const written: string[] = [];
  for (let node: MoveNode | undefined = appendLine(parent, line); node; node = node.children.at(0))
    written.push(node.san);
  return written;
}

function addReview(node: MoveNode, move: JudgedMove): ReviewAddition {
  const { after, fault } = move;
  const isMate = 'mateIn' in after.score && after.score.mateIn === 0;
  const hasScore = node.comments.flatMap(commandsIn).some(({ name }) => name === 'eval');
  const score = isMate || hasScore ? undefined : writeScore(after.score);
  const words = [score && `[%eval ${score}]`, fault && addJudgement(node, move, fault)].filter(Boolean);
  if (words.length > 0) addToComments(node, words.join(' '));
  return { score, line: fault ? addBetterLine(node, move) : [] };
}

/** The game's whole text, annotated and in the standard form. A side that is not judged gets only scores. */
export function annotate(
  start: PgnStep,
  evaluations: Evaluations,
  judged: readonly Colour[] = [WHITE, BLACK],
): string {
  const draft = new Draft(start.game);
  const moves = new Map(judge(start, evaluations).map((move) => [move.step.index, move]));
  const old = takeRecord(draft.tree);
  const record: ReviewAddition[] = [];
  let last: TreeNode = draft.tree;
  for (let node = last.children.at(0); node; node = node.children.at(0)) {
    const move = moves.get(record.length + 1);
    removeJudgements(node);
    removeAddition(node, old.at(record.length) ?? NOTHING);
    const fault = move && judged.includes(move.mover) ? move.fault : undefined;
    record.push(move ? addReview(node, { ...move, fault }) : NOTHING);
    last = node;
  }
  addRecord(last, record, lineBreakOf(start.game.text));
  const text = applyEdits(start.game.text, draft.change(draft.tree).edits);
  return applyEdits(text, formatPgn(text).edits);
}
