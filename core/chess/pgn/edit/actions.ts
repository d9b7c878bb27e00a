// Turns what is done on the board into edits of a PGN game.
import type { Change, Refusal } from '../../../language/contract';
import type { Edit } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { lineBreakOf } from '../../../text/lines';
import type { Move } from '../../rules/move';
import { writeUci } from '../../rules/uci';
import type { ChessAction } from '../../steps/language';
import type { Shape } from '../../steps/scene';
import { resultOf } from '../header';
import { hasDiagramMark } from '../notes';
import { LAST_NAG } from '../signs';
import type { PgnStep } from '../step';
import { commentBodies } from './comments';
import { addDiagramMark, removeDiagramMarks } from './diagramMark';
import { redraft } from './draft';
import { toggleShape, toggleSign } from './marks';
import { playMoves } from './moves';
import { rewriteGame } from './rewrite';
import { setStart } from './start';
import { deleteFromHere, deleteVariation, makeMainLine, promoteVariation } from './variations';
import { setWords } from './wording';

/** With the cursor on a move that cannot be played, these would reach the move before it. */
const ACTIONS_ON_A_MOVE: readonly ChessAction['kind'][] = [
  'sign',
  'shape',
  'comment',
  'diagramMark',
  'deleteFromHere',
];

function setSign(step: PgnStep, nag: number): Change | Refusal {
  return redraft(step.game, step.line, (draft) => {
    const node = draft.moveAt(step);
    if (!node) return { refusal: t('Put the cursor on a move first') };
    if (!Number.isInteger(nag) || nag < 1 || nag > LAST_NAG)
      return { refusal: t('Signs only go up to {0}', '$255') };
    toggleSign(node, nag);
    return node;
  });
}

function drawShape(step: PgnStep, shape: Shape): Change | Refusal {
  if (!/^[RGBY][a-h][1-8][a-h][1-8]$/.test(shape.colour + shape.from + shape.to)) {
    return { refusal: t('That is not an arrow or a ring') };
  }
  return redraft(step.game, step.line, (draft) => {
    const node = draft.nodeAt(step);
    toggleShape(node, shape);
    return node;
  });
}

function toggleDiagramMark(step: PgnStep): Change | Refusal {
  return redraft(step.game, step.line, (draft) => {
    const node = draft.nodeAt(step);
    if (hasDiagramMark(step.game, step)) removeDiagramMarks(node);
    else addDiagramMark(node);
    return node;
  });
}

function setComment(step: PgnStep, text: string, isBefore: boolean): Change | Refusal {
  if (isBefore && !(step.line.parent && step.at === 0))
    return { refusal: t('Only a variation has a comment before its move') };
  return redraft(step.game, step.line, (draft) => {
    const node = draft.nodeAt(step);
    const side = isBefore ? 'before' : 'after';
    const held = new Set(commentBodies(node, side).flatMap((body) => body.split(/\s+/)));
    if (text.split(/\s+/).some((word) => /[{}]/.test(word) && !held.has(word)))
      return { refusal: t('A comment cannot hold a brace') };
    setWords(node, side, text, lineBreakOf(step.game.text));
    return node;
  });
}

export function act(step: PgnStep, action: ChessAction): Change | Refusal {
  if (action.kind === 'setUp') return setStart(step.game, action.change);
  const { setup, refusal, tokens, lines } = step.game;
  const obstacle = refusal ?? (setup.start || setup.diagram ? undefined : setup.problem);
  if (obstacle) return { refusal: obstacle.message };
  const isUnclosed =
    tokens.some(({ kind }) => kind === 'unclosedComment') || lines.some(({ open, close }) => open && !close);
  const { line, at } = step.asked;
  const isOnBadMove = at >= line.played && at < line.nodes.length;
  if (isUnclosed || (isOnBadMove && ACTIONS_ON_A_MOVE.includes(action.kind))) {
    return { refusal: t('This game has an error. Mend it first') };
  }
  switch (action.kind) {
    case 'move':
      return playMoves(step, [action.move]);
    case 'line':
      return playMoves(step, action.moves, { sparesMainLine: true });
    case 'moves':
      // The record of a finished game stays as it was played.
      return playMoves(step, action.moves, { sparesMainLine: !!resultOf(step.game), endsOnLast: true });
    case 'rewrite':
      return rewriteGame(step, action.text);
    case 'shape':
      return drawShape(step, action);
    case 'sign':
      return setSign(step, action.nag);
    case 'comment':
      return setComment(step, action.text, action.isBefore ?? false);
    case 'diagramMark':
      return toggleDiagramMark(step);
    case 'promoteVariation':
      return promoteVariation(step);
    case 'makeMainLine':
      return makeMainLine(step);
    case 'deleteFromHere':
      return deleteFromHere(step);
    case 'deleteVariation':
      return deleteVariation(step);
    default:
      return { refusal: t('PGN always plays by the full rules') };
  }
}

export function suggestInsteadOf(step: PgnStep, line: readonly Move[]): readonly Edit[] {
  const before = step.seek(step.index - 1);
  const position = before.position();
  const change = act(before, { kind: 'line', moves: line.map((move) => writeUci(position, move)) });
  return 'edits' in change ? change.edits : [];
}
