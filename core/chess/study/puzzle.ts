// A mistake as a puzzle: the position before it, the better line, and what was played.
import { appendLine } from '../pgn/edit/moves';
import { pgnLanguage } from '../pgn/language';
import { writeTree } from '../pgn/write/writeTree';
import { writeFen } from '../rules/fen';
import type { Move } from '../rules/move';
import { sideName } from '../rules/names';
import { WHITE, type Colour } from '../rules/piece';
import type { Position } from '../rules/position';
import type { ChessStep } from '../steps/step';
import { GameTree } from '../tree/gameTree';
import type { TagPair } from '../tree/visitor';
import { t } from '../../text/l10n';
import { FAULT_SIGNS, type JudgedMove } from './review';
import { chancesOf, showScore, type Evaluation } from '../engine/score';

/** In points of winning chances: the second-best move would be a blunder. */
const CLEAR_LEAD = 15;

/** Takes an engine's two best lines. A move that is the only legal one sets no task. */
export function isClearlyBest(lines: readonly Evaluation[], mover: Colour): boolean {
  if (lines.length < 2 || lines[0].line.length === 0) return false;
  const lead = chancesOf(lines[0].score) - chancesOf(lines[1].score);
  return (mover === WHITE ? lead : -lead) >= CLEAR_LEAD;
}

function treeFrom(start: Position, tags: readonly TagPair[], line: readonly Move[]): GameTree {
  const variant = start.chess960 ? [{ name: 'Variant', value: 'Chess960' }] : [];
  const tree = new GameTree(start, [
    ...tags,
    ...variant,
    { name: 'SetUp', value: '1' },
    { name: 'FEN', value: writeFen(start) },
  ]);
  if (line.length > 0) appendLine(tree, line);
  return tree;
}

/** The end of a line that is in no text, as a step for an engine to search. */
export function stepAfter(start: Position, line: readonly Move[]): ChessStep {
  return pgnLanguage.analyze(writeTree(treeFrom(start, [], line)), {}).games[0].start.seek(line.length);
}

/** `tags` name the game that it came from. */
export function writePuzzle(
  { step, mover, after, fault }: JudgedMove,
  solution: readonly Move[],
  tags: readonly TagPair[],
): string {
  const tree = treeFrom(step.seek(step.index - 1).position(), tags, solution);
  tree.comments.push(t('{0} to play', sideName(mover)));
  const played = tree.append(step.move);
  played.nags.push(FAULT_SIGNS[fault ?? 'mistake']);
  played.comments.push(t('Played in the game ({0})', showScore(after.score)));
  return writeTree(tree);
}
