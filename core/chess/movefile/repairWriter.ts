// Presents a move file with an error to the repair search, and turns its corrections into edits.
import type { Fix } from '../../language/contract';
import { insertion, replacement, textOf, type Edit, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineAround, lineBreakOf, lineEnd, locator, nextLineStart } from '../../text/lines';
import { gestureEntry, partialEntry, readPartialSpelling, type ScoresheetEntry } from '../repair/entry';
import { noteOn, withRepairs, type RepairWriter } from '../repair/fixes';
import { PLIES_AROUND_ERROR, type Correction } from '../repair/scoresheet';
import type { RuleSet } from '../rules/rules';
import { readCoordinates, writeCoordinates } from './coordinates';
import { tidyLine } from './everyday';
import type { MoveFileGame } from './game';

interface MoveLine {
  readonly span: Span;
  readonly entry: ScoresheetEntry;
}

/** `e2-e?`, `e2-?`, `e2-e9` or `??`, with what may stand around a move. */
const ILLEGIBLE_LINE = /^(\s*(?:\d+\.+\s*)?)([a-z?_][\d?_]-(?:[a-z?_][\d?_]|\?)(?:=.)?|\?{1,5})\s*(?:\/\/|$)/;

export function isIllegible(line: string): boolean {
  return ILLEGIBLE_LINE.test(line);
}

function moveLineOf(text: string, line: Span, rules: RuleSet): MoveLine | undefined {
  const { move, moveSpan, fault } = tidyLine(text, line, rules === 'full');
  const gesture = fault ? undefined : readCoordinates(move);
  if (gesture) return { span: moveSpan, entry: gestureEntry(gesture, rules) };
  if (!fault) return undefined;
  const [, lead = '', word = ''] = ILLEGIBLE_LINE.exec(textOf(text, line)) ?? [];
  const start = line.start + lead.length;
  return {
    span: { start, end: start + word.length },
    entry: partialEntry(readPartialSpelling(word, 'english')),
  };
}

function editsOf(
  text: string,
  rows: readonly MoveLine[],
  { kind, at, resume, moves, order = [] }: Correction,
): Edit[] {
  const lineOf = ({ span }: MoveLine): Span => lineAround(text, span.start);
  if (kind === 'change') return [replacement(rows[at].span, writeCoordinates(moves[0]))];
  if (kind === 'insert')
    return [insertion(lineOf(rows[at]).start, writeCoordinates(moves[0]) + lineBreakOf(text))];
  if (kind === 'swap')
    return order.flatMap((index, i) =>
      index === at + i ? [] : replacement(rows[at + i].span, textOf(text, rows[index].span)),
    );
  return rows.slice(at, resume).map((row) => {
    const line = lineOf(row);
    const comment = textOf(text, line).indexOf('//');
    return {
      start: line.start,
      end: comment < 0 ? nextLineStart(text, line.end) : line.start + comment,
      text: '',
    };
  });
}

/**
 * The edits, plus a comment on what was changed. The comment gets its own line, since a move's line may end in a sign.
 */
function notedEditsOf(text: string, rows: readonly MoveLine[], correction: Correction): Edit[] {
  const { kind, at, resume } = correction;
  const written = rows.slice(at, resume).map(({ span }) => textOf(text, span));
  const comment = `// ${noteOn(correction, written)}`;
  const lineBreak = lineBreakOf(text);
  const edits = editsOf(text, rows, correction);
  if (kind === 'insert') return edits.map((edit) => ({ ...edit, text: edit.text + comment + lineBreak }));
  const last = rows[(kind === 'remove' ? at : resume) - 1];
  const note = insertion(lineEnd(text, last.span.end), lineBreak + comment);
  return kind === 'remove' ? [note, ...edits] : [...edits, note];
}

function repairWriterFor(text: string, game: MoveFileGame, stoppedAt: number): RepairWriter {
  const { rules } = game.header;
  const first = Math.max(0, game.length - PLIES_AROUND_ERROR);
  const rows: MoveLine[] = [];
  let start = first < game.length ? game.lineStarts[first] : stoppedAt;
  while (start < text.length && first + rows.length < game.length + PLIES_AROUND_ERROR) {
    const end = lineEnd(text, start);
    const row = moveLineOf(text, { start, end }, rules);
    if (row) rows.push(row);
    start = nextLineStart(text, end);
  }
  const lineNumber = (at: number): number => locator(text)(rows[at].span.start).line + 1;
  return {
    scoresheet: {
      start: game.positionAt(first),
      rules,
      entries: rows.map(({ entry }) => entry),
      played: [...game.moves.subarray(first, game.length)],
      isNumbered: false,
      isWhole: start >= text.length,
    },
    firstPly: first + 1,
    isVariation: false,
    nameOf: (at) => t('{0} on line {1}', textOf(text, rows[at].span), lineNumber(at)),
    spanOf: (at) => rows[at].span,
    spell: (_, [move], isPlaced, at) =>
      isPlaced ? t('{0} above line {1}', writeCoordinates(move), lineNumber(at)) : writeCoordinates(move),
    edits: (correction) => editsOf(text, rows, correction),
    notedEdits: (correction) => notedEditsOf(text, rows, correction),
  };
}

/** `stoppedAt` is the start of the line that stopped the replay. The search runs once, on the first call. */
export function repairsAnd(
  text: string,
  game: MoveFileGame,
  stoppedAt: number,
  others?: () => Fix[],
): () => Fix[] {
  let known: Fix[] | undefined;
  return () => (known ??= withRepairs(repairWriterFor(text, game, stoppedAt), others?.() ?? []));
}
