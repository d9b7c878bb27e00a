// Writes a review into a PGN game. What an earlier review wrote is replaced, and all else stays.
import { applyEdits, type Span } from '../../text/edits';
import { commandsIn, type CommentCommand } from '../pgn/comments';
import { addToComments, commentBodies, rewriteComment, without } from '../pgn/edit/comments';
import { Draft } from '../pgn/edit/draft';
import { toggleSign } from '../pgn/edit/marks';
import { appendLine } from '../pgn/edit/moves';
import { formatPgn } from '../pgn/format';
import { MOVE_SIGNS } from '../pgn/signs';
import type { PgnStep } from '../pgn/step';
import { BLACK, WHITE, type Colour } from '../rules/piece';
import type { MoveNode } from '../tree/gameTree';
import { FAULT_SIGNS, LONGEST_BETTER_LINE, judge, verdictOn, type Evaluations, type Fault } from './review';
import type { JudgedMove } from './review';
import { writeScore } from './score';

/** As `verdictOn` writes it, however another program has wrapped it since. */
const VERDICT =
  /(Inaccuracy|Mistake|Blunder)\s+\(\S+\s+to\s+\+?(\S+)\)\.\s+\d+\.+\s*(\S+)\s+was\s+best\.(?:\s+\[%kept\s+([a-z,]+)\])?/;

interface OldVerdict {
  readonly fault: string;
  readonly score: string;
  readonly better: string;
  /** What agreed with the verdict but was there before it, and so is the user's. */
  readonly kept: string;
}

/** Takes the first span that `find` gives out of a node's comments. Says whether there was one. */
function removeFromComments(node: MoveNode, find: (body: string) => Span | undefined): boolean {
  for (const [index, body] of commentBodies(node).entries()) {
    const span = find(body);
    if (span) rewriteComment(node, index, without(body, span));
    if (span) return true;
  }
  return false;
}

function scoreCommand(body: string): CommentCommand | undefined {
  return commandsIn(body).find(({ name }) => name === 'eval');
}

function scoreOf(node: MoveNode): string | undefined {
  return node.comments.map(scoreCommand).find(Boolean)?.value;
}

function takeVerdicts(node: MoveNode): OldVerdict[] {
  const verdicts: OldVerdict[] = [];
  const find = (body: string): Span | undefined => {
    const found = VERDICT.exec(body);
    if (!found) return undefined;
    const [whole, name, score, better, kept = ''] = found;
    verdicts.push({ fault: name.toLowerCase(), score, better, kept });
    return { start: found.index, end: found.index + whole.length };
  };
  while (removeFromComments(node, find));
  return verdicts;
}

/** As a review writes a better line. One that the user has added to or commented on is theirs. */
function isUntouched(first: MoveNode): boolean {
  let length = 0;
  for (let node: MoveNode | undefined = first; node; node = node.children.at(0)) {
    if (node.origin.notes || node.children.length > 1 || ++length > LONGEST_BETTER_LINE) return false;
  }
  return true;
}

/** Says whether the move's score was the earlier review's. */
function removeOldReview(node: MoveNode): boolean {
  const verdicts = takeVerdicts(node);
  const { children } = node.parent;
  for (const { fault, better, kept } of verdicts) {
    const sign = Object.entries(FAULT_SIGNS).find(([name]) => name === fault)?.[1];
    if (!kept.includes('sign')) node.nags = node.nags.filter((nag) => nag !== sign);
    const line = children.findLastIndex((each) => each !== node && each.san === better && isUntouched(each));
    if (line > 0 && !kept.includes('line')) children.splice(line, 1);
  }
  return verdicts.some(({ score }) => score === scoreOf(node));
}

function addVerdict(node: MoveNode, move: JudgedMove, fault: Fault): string {
  const line = move.before.line.slice(0, LONGEST_BETTER_LINE);
  const hasLine = node.parent.children.some((each) => each.move === line[0]);
  const kept = [node.nags.includes(FAULT_SIGNS[fault]) && 'sign', hasLine && 'line'].filter(Boolean);
  if (!node.nags.some((nag) => MOVE_SIGNS.includes(nag))) toggleSign(node, FAULT_SIGNS[fault]);
  if (!hasLine) appendLine(node.parent, line);
  return verdictOn(move) + (kept.length > 0 ? ` [%kept ${kept.join(',')}]` : '');
}

function addReview(node: MoveNode, move: JudgedMove): void {
  const { score } = move.after;
  const isMate = 'mateIn' in score && score.mateIn === 0;
  const words = isMate || scoreOf(node) !== undefined ? [] : [`[%eval ${writeScore(score)}]`];
  if (move.fault) words.push(addVerdict(node, move, move.fault));
  if (words.length > 0) addToComments(node, words.join(' '));
}

/** The game's whole text, annotated and in the standard form. A side that is not judged gets only scores. */
export function annotate(
  start: PgnStep,
  evaluations: Evaluations,
  judged: readonly Colour[] = [WHITE, BLACK],
): string {
  const draft = new Draft(start.game);
  const reviewed = judge(start, evaluations).flatMap((move) => {
    const node = draft.moveAt(start.seek(move.step.index));
    return node ? [{ node, move }] : [];
  });
  // Scores bear no name. If one is an earlier review's, they all are.
  const areScoresOurs = reviewed.map(({ node }) => removeOldReview(node)).includes(true);
  for (const { node, move } of reviewed) {
    if (areScoresOurs) removeFromComments(node, scoreCommand);
    addReview(node, judged.includes(move.mover) ? move : { ...move, fault: undefined });
  }
  const text = applyEdits(start.game.text, draft.change(draft.tree).edits);
  return applyEdits(text, formatPgn(text).edits);
}
