import type { Completion } from '../../language/contract';
import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineAround } from '../../text/lines';
import { START_FEN } from '../rules/fen';
import { fullMove } from '../rules/fullRules';
import { fromOf, landingOf, promotionOf, type Move } from '../rules/move';
import { validMoves } from '../rules/rules';
import { writeBareSan } from '../rules/san';
import { moveSentence } from '../rules/sentence';
import type { ChessCompletion } from '../steps/language';
import { movesTypedAs } from '../steps/typedMoves';
import { writeCoordinates } from './coordinates';
import type { MoveFile } from './reader';
import { MoveFileStep } from './step';

export function completions(file: MoveFile, offset: number): ChessCompletion[] {
  const line = lineAround(file.text, offset);
  const before = file.text.slice(line.start, offset);
  if (before.includes('/')) return line.start < file.header.end ? directives(before, line) : [];
  const parts = /^(\s*(?:\d+\.+\s*)?)(\S*)$/.exec(before.slice(0, 200));
  const isReached = !file.header.isDiagram && (file.stoppedAt === undefined || file.stoppedAt >= line.start);
  if (!parts || !isReached || file.text.startsWith('//', offset)) return [];
  const rest = /^[\w=+#-]*/.exec(file.text.slice(offset, line.end))?.[0] ?? '';
  const span = { start: line.start + parts[1].length, end: offset + rest.length };
  return moves(MoveFileStep.at(file, line.start - 1), parts[2], rest, span);
}

function directives(before: string, line: Span): Completion[] {
  const all = [
    { label: '// rules: full', detail: t('Play by all the rules of chess') },
    { label: '// rules: basic', detail: t('Any side may move, and every piece may jump') },
    { label: '// fen:', text: `// fen: ${START_FEN}`, detail: t('Set the start position') },
  ];
  const squeezed = (text: string): string => text.replace(/\s/g, '').toLowerCase();
  const isAtLineEnd = line.start + before.length === line.end;
  return all
    .filter(({ label }) => isAtLineEnd && squeezed(label).startsWith(squeezed(before)) && label !== before)
    .map((each) => ({ ...each, span: line, kind: 'keyword', filter: before }));
}

function moves(step: MoveFileStep, typed: string, rest: string, span: Span): ChessCompletion[] {
  const position = step.position();
  const standardName = (move: Move): string => {
    const isLegal =
      step.isOrthodox && fullMove(position, fromOf(move), landingOf(move), promotionOf(move)) === move;
    return isLegal ? writeBareSan(position, move) : '';
  };
  const candidates = validMoves(position, step.rules).map((move) => {
    const label = writeCoordinates(move);
    const san = standardName(move);
    return { move, label, isLegal: san !== '', spellings: san === '' ? [label] : [label, san] };
  });
  // With nothing on offer, Enter after a whole move just starts a new line.
  if (candidates.some(({ label }) => label === typed || label === `${typed}=Q`)) return [];
  return movesTypedAs({ typed, rest, alphabet: 'english' }, position, candidates)
    .sort((a, b) => Number(b.isLegal) - Number(a.isLegal))
    .map(({ move, label, filter }) => ({
      span,
      kind: 'move',
      label,
      filter,
      plays: { position, move },
      detail: moveSentence(position, move, step.rules),
    }));
}
