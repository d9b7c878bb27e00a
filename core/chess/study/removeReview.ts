// Takes out of a game what earlier reviews wrote, and nothing that the author has written or changed.
import type { Span } from '../../text/edits';
import { commandsIn, type CommentCommand } from '../pgn/comments';
import { commentBodies, rewriteComment, without } from '../pgn/edit/comments';
import { MoveNode, type TreeNode } from '../tree/gameTree';
import { FAULTS, FAULT_SIGNS } from './review';
import { RECORD_COMMAND, readRecord, type FirstRecord, type ReviewRecord } from './reviewRecord';
import { LONGEST_BETTER_LINE } from './verdict';
import { VERDICT_COMMAND, findWords, readVerdictMark } from './verdictMark';

/** The verdict of a review whose record has version 1, however another program has wrapped it since. */
const UNMARKED_VERDICT =
  /(Inaccuracy|Mistake|Blunder)\s+\(\S+\s+to\s+\S+\)\.\s+\d+\.+\s*\S+\s+was\s+best\.(?:\s+\[%kept\s+([a-z,]+)\])?/;

/** Takes the first thing that `find` gives out of a node's comments, and returns it. */
function take<Found extends Span>(
  node: TreeNode,
  find: (body: string) => Found | undefined,
): Found | undefined {
  for (const [index, body] of commentBodies(node).entries()) {
    const found = find(body);
    if (!found) continue;
    rewriteComment(node, index, without(body, found));
    return found;
  }
  return undefined;
}

/** Takes out each command of that name that `read` can read. */
function takeCommands<Value>(
  node: TreeNode,
  name: string,
  read: (value: string) => Value | undefined,
): Value[] {
  const isReadable = (command: CommentCommand): boolean => command.name === name && !!read(command.value);
  const values: Value[] = [];
  for (let command; (command = take(node, (body) => commandsIn(body).find(isReadable)));)
    values.push(read(command.value) as Value);
  return values;
}

function removeSign(node: MoveNode, nag: number): void {
  node.nags = node.nags.filter((each) => each !== nag);
}

function takeUnmarkedVerdict(node: MoveNode): { readonly nag: number } | undefined {
  return take(node, (body) => {
    const found = UNMARKED_VERDICT.exec(body);
    const fault = FAULTS.find((name) => name === found?.[1].toLowerCase());
    if (!found || !fault) return undefined;
    const nag = found[2]?.includes('sign') ? 0 : FAULT_SIGNS[fault];
    return { start: found.index, end: found.index + found[0].length, nag };
  });
}

function removeVerdicts(node: MoveNode, isOnMainLine: boolean): void {
  for (const mark of takeCommands(node, VERDICT_COMMAND, readVerdictMark)) {
    for (const part of mark.parts) take(node, (body) => findWords(body, part));
    removeSign(node, mark.nag);
  }
  for (let found; isOnMainLine && (found = takeUnmarkedVerdict(node));) removeSign(node, found.nag);
}

/** Whether a variation is still exactly as the review wrote it. One that the author has touched must be kept. */
function isAsWritten(first: MoveNode, line: readonly string[]): boolean {
  let length = 0;
  for (let node: MoveNode | undefined = first; node; node = node.children.at(0)) {
    if (node.origin.notes || node.children.length > 1 || node.san !== line[length++]) return false;
  }
  return length === line.length;
}

function removeWritten(node: MoveNode, score: string | undefined, line: readonly string[]): void {
  take(node, (body) => commandsIn(body).find(({ name, value }) => name === 'eval' && value === score));
  const { children } = node.parent;
  const at = children.findLastIndex((each) => each !== node && isAsWritten(each, line));
  if (at > 0) children.splice(at, 1);
}

function removeRecorded(
  record: ReviewRecord | FirstRecord,
  holder: TreeNode,
  mainLine: readonly MoveNode[],
): void {
  if (record.version === 1) {
    for (const [at, { score, line }] of record.entries.slice(0, mainLine.length).entries())
      removeWritten(mainLine[at], score, line);
    return;
  }
  const { entries } = record;
  for (
    let at = entries.length - 1, node = holder;
    at > 0 && node instanceof MoveNode;
    at--, node = node.parent
  ) {
    const { score, wroteScore, wroteVariation } = entries[at];
    const line = wroteVariation ? entries[at - 1].line.slice(0, LONGEST_BETTER_LINE) : [];
    removeWritten(node, wroteScore ? score : undefined, line);
  }
}

export function removeReviews(tree: TreeNode): void {
  const mainLine: MoveNode[] = [];
  for (let node = tree.children.at(0); node; node = node.children.at(0)) mainLine.push(node);
  const isOnMainLine = new Set(mainLine);
  const nodes = [tree];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  for (const node of nodes) {
    if (node instanceof MoveNode) removeVerdicts(node, isOnMainLine.has(node));
    for (const record of takeCommands(node, RECORD_COMMAND, readRecord))
      removeRecorded(record, node, mainLine);
  }
}
