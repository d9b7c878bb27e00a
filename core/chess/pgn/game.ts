import { textOf, type Span } from '../../text/edits';
import { countLeading } from '../../text/search';
import type { Alphabet } from '../rules/alphabets';
import { moverAt, plyOf } from '../rules/san';
import { playInBestAlphabet } from './play/alphabet';
import { withFieldsFromMoves } from './play/partialFen';
import { readSetup, withoutDiagram, type Setup } from './play/setup';
import { readNag } from './signs';
import type { GameText } from './syntax/games';
import { buildLines, type Line, type Lines, type WrittenMove, type Place } from './syntax/lines';
import type { SoundVariation } from './syntax/soundVariation';
import type { Token } from './syntax/token';

/** Says whether a sound variation is to be read in full. The span is that of its brackets. */
export type VariationTest = (span: Span, variation: SoundVariation) => boolean;

/** The ways to read one text of a game that is being edited. */
export interface Readings {
  whole(): PgnGame;
  abridged(isRead: VariationTest): PgnGame;
  /** Nothing for a line that has a problem. */
  soundVariationOf(line: Line): SoundVariation | undefined;
}

/** One game, read and played. */
export interface PgnGame extends GameText, Lines {
  /** The whole text that the offsets count in. */
  readonly text: string;
  readonly setup: Setup;
  readonly alphabet: Alphabet;
  /** If it has these, some of its lines may be `unread` after their first move. */
  readonly readings?: Readings;
}

export function wholeOf(game: PgnGame): PgnGame {
  return game.readings?.whole() ?? game;
}

export function playGame(text: string, source: GameText, readings?: Readings): PgnGame {
  const lines = buildLines(text, source.tokens);
  const read = readSetup(text, source.tags);
  const tagged =
    read.diagram && lines.lines.some(({ nodes }) => nodes.length > 0) ? withoutDiagram(read) : read;
  const setup = tagged.fen ? withFieldsFromMoves(text, tagged.fen, tagged, lines) : tagged;
  const alphabet = setup.start ? playInBestAlphabet(text, lines, setup.start) : 'english';
  // Far quicker than spreading two objects.
  return Object.assign({ text, setup, alphabet, readings }, source, lines);
}

/** The half-move of the move at a place. Before a line's first move, that of the move leading to the line. */
export function plyAt({ setup }: PgnGame, { line, at }: Place): number {
  return (setup.start ? plyOf(setup.start) : 0) + line.firstIndex - 1 + at;
}

/** The NAG of a sign. A sign before a line's first move applies to that move. */
export function nagOf(game: PgnGame, sign: Token, { line, at }: Place): number {
  return readNag(textOf(game.text, sign), moverAt(plyAt(game, { line, at: Math.max(0, at) })));
}

/** The last token that starts before an offset; -1 if there is none. */
export function tokenIndexBefore({ tokens }: PgnGame, offset: number): number {
  return countLeading(tokens.length, (i) => tokens[i].start < offset) - 1;
}

export function placeAfter(game: PgnGame, tokenIndex: number): Place {
  return tokenIndex < 0
    ? { line: game.main, at: -1 }
    : { line: game.lineAfter[tokenIndex], at: game.atAfter[tokenIndex] };
}

/** A move with the check signs and `e.p.` that stand apart right after it. */
export function spanOfMove(text: string, { token, notes }: WrittenMove): Span {
  let { end } = token;
  for (const note of notes) {
    if (note.kind !== 'suffix' || text.slice(end, note.start).trim() !== '') break;
    end = note.end;
  }
  return { start: token.start, end };
}
