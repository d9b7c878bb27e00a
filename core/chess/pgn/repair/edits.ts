// Turns a correction into edits of a line of PGN, leaving the rest of the text unchanged.
import { insertion, replacement, textOf, type Edit, type Span } from '../../../text/edits';
import { noteOn } from '../../repair/fixes';
import type { Correction } from '../../repair/scoresheet';
import { BLACK, WHITE } from '../../rules/piece';
import { moverAt, writeNumberAt } from '../../rules/san';
import { plyAt, spanOfMove, tokenIndexBefore, type PgnGame } from '../game';
import { saysBlack } from '../play/partialFen';
import { changeTo } from '../play/words';
import type { Line, WrittenMove } from '../syntax/lines';
import { endsItsLine, matchAt } from '../syntax/token';
import { placeholdersBefore, plyOfNumber } from './gaps';

/** A move with the signs that follow it at once. */
export function spanWithSigns(text: string, { token, notes }: WrittenMove): Span {
  let { end } = token;
  for (const note of notes) {
    if ((note.kind !== 'sign' && note.kind !== 'suffix') || text.slice(end, note.start).trim() !== '') break;
    end = note.end;
  }
  return { start: token.start, end };
}

function removal(text: string, { start, end }: Span): Edit {
  return { start, end: end + matchAt(/[ \t]*/y, text, end).length, text: '' };
}

/** Renumbers the moves from `from` on, which now come `shift` half-moves later. Correct numbers are left alone. */
function renumbering(game: PgnGame, line: Line, from: number, shift: number): Edit[] {
  const { text } = game;
  if (!line.nodes.some(({ number }) => number)) return [];
  const firstPly = plyAt(game, { line, at: from }) + shift;
  return line.nodes.slice(from).flatMap(({ number, token }, i) => {
    const ply = firstPly + i;
    const isWhite = moverAt(ply) === WHITE;
    if (!number) return isWhite ? insertion(token.start, `${writeNumberAt(ply)} `) : [];
    if (plyOfNumber(text, number) === ply && /^\d+\D*$/.test(textOf(text, number))) return [];
    const isKept = isWhite || saysBlack(textOf(text, number));
    return isKept ? replacement(number, writeNumberAt(ply)) : removal(text, number);
  });
}

function inserting(game: PgnGame, line: Line, at: number, words: readonly string[]): Edit[] {
  const { text, tokens } = game;
  const { number, token } = line.nodes[at];
  const firstPly = plyAt(game, { line, at });
  const isNumbered = line.nodes.some((node) => node.number);
  const numbered = words.map((word, i) =>
    isNumbered && moverAt(firstPly + i) === WHITE ? `${writeNumberAt(firstPly + i)} ${word}` : word,
  );
  const before = (span: Span): number => tokenIndexBefore(game, span.start);
  const placeholders = placeholdersBefore(game, line, at);
  if (placeholders.length > 0) {
    const edits = placeholders.flatMap((mark, i) => {
      if (i >= words.length) return removal(text, mark);
      const own = tokens[before(mark)].kind === 'number' ? words[i] : numbered[i];
      const rest = i === placeholders.length - 1 ? numbered.slice(i + 1) : [];
      return changeTo(text, mark, [own, ...rest].join(' ')).edits;
    });
    const hasGivenItsNumber =
      number !== undefined && number.start < placeholders[placeholders.length - 1].start;
    return [...edits, ...renumbering(game, line, at + Number(hasGivenItsNumber), words.length)];
  }
  const next = number ?? token;
  const previous = at > 0 ? tokens[before(next)] : undefined;
  // Insert Black's move right after White's, so that the next move keeps its number.
  const edit =
    previous && moverAt(firstPly) === BLACK && !endsItsLine(previous)
      ? insertion(previous.end, ` ${numbered.join(' ')}`)
      : insertion(next.start, `${numbered.join(' ')} `);
  if (number && moverAt(firstPly + words.length) === BLACK)
    return [edit, removal(text, number), ...renumbering(game, line, at + 1, words.length)];
  return [edit, ...renumbering(game, line, at, words.length)];
}

function removing(game: PgnGame, line: Line, at: number, resume: number): Edit[] {
  const { text } = game;
  const gone = line.nodes
    .slice(at, resume)
    .flatMap((node) => [...(node.number ? [node.number] : []), spanWithSigns(text, node)])
    .map((span) => removal(text, span));
  // An empty line would end the game for other programs.
  const last = gone[gone.length - 1];
  const opensLine = /[\r\n]/.test(text.charAt(gone[0].start - 1));
  const end = last.end + (opensLine ? matchAt(/\r\n?|\n/y, text, last.end).length : 0);
  return [...gone.slice(0, -1), { ...last, end }, ...renumbering(game, line, resume, at - resume)];
}

/** The correction's indexes count from the start of the line. `words` are its moves, spelled. */
export function correctionEdits(
  game: PgnGame,
  line: Line,
  correction: Correction,
  words: readonly string[],
): Edit[] {
  const { text } = game;
  const { kind, at, resume, order = [] } = correction;
  if (kind === 'change') return [...changeTo(text, spanOfMove(text, line.nodes[at]), words[0]).edits];
  if (kind === 'insert') return inserting(game, line, at, words);
  if (kind === 'remove') return removing(game, line, at, resume);
  const spanAt = (index: number): Span => spanWithSigns(text, line.nodes[index]);
  return order.flatMap((index, i) =>
    index === at + i ? [] : changeTo(text, spanAt(at + i), textOf(text, spanAt(index))).edits,
  );
}

/** Like `correctionEdits`, plus a comment after each new or moved move, or before removed ones. */
export function correctionEditsWithNote(
  game: PgnGame,
  line: Line,
  correction: Correction,
  words: readonly string[],
): Edit[] {
  const { text } = game;
  const { kind, at, resume, order } = correction;
  const comment = (written: readonly string[]): string => ` {${noteOn(correction, written)}}`;
  if (kind === 'insert')
    return correctionEdits(
      game,
      line,
      correction,
      words.map((word) => word + comment([])),
    );
  // A separate question mark may stand for another missing move, so only signs that touch a move belong to it.
  const spanAt = (index: number): Span => {
    const { start, end } = (kind === 'change' ? spanOfMove : spanWithSigns)(text, line.nodes[index]);
    return { start, end: end + matchAt(/[!?]*/y, text, end).length };
  };
  const places = Array.from({ length: resume - at }, (_, i) => at + i);
  const written = places.map((index) => textOf(text, spanAt(index)));
  const notes =
    kind === 'remove'
      ? [insertion(spanAt(at - 1).end, comment(written))]
      : places.flatMap((index, i) =>
          order?.[i] === index ? [] : insertion(spanAt(index).end, comment([written[i]])),
        );
  return [...correctionEdits(game, line, correction, words), ...notes].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  );
}
