// Recognises a line of standard notation, and names its moves as coordinates for the message.
import { whyIllegal } from '../rules/fen';
import { NULL_MOVE } from '../rules/move';
import { EMPTY } from '../rules/piece';
import type { Position } from '../rules/position';
import { resolveSpellings } from '../rules/resolve';
import { readSpellings, type MoveSpelling } from '../rules/spelling';
import { writeCoordinates } from './coordinates';

export interface Translation {
  readonly moves: readonly string[];
  readonly after: Position;
}

const LONGEST_LINE = 20_000;
const WORD = /\/\/.*|\{[^}]*\}|[^\s{]+|\{/gs;
const NUMBER = /^(?:\d*[.…]+)+/;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|½-½|\*)$/;

function wordsOf(line: string): string[] {
  const words = line.length > LONGEST_LINE ? [] : (line.match(WORD) ?? []);
  return words.map((word) => word.replace(NUMBER, '')).filter((word) => word !== '');
}

function spellingsOf(word: string): MoveSpelling[] {
  // Without a digit, "de" or "ab" would pass for a pawn's capture.
  return /\d|O-O/i.test(word) ? readSpellings(word.replace(/[!?]{1,2}$/, ''), 'english') : [];
}

function isCoordinates(word: string): boolean {
  return spellingsOf(word).some((spelling) => spelling.kind === 'move' && spelling.role === EMPTY);
}

export function holdsOnlyCoordinates(line: string): boolean {
  return wordsOf(line).every((word) => word.startsWith('//') || isCoordinates(word));
}

/** Judges by spelling alone. One or two bare squares do not count, since they may be a mistyped coordinate move. */
export function looksLikeStandardNotation(line: string): boolean {
  const words = wordsOf(line.slice(0, 200));
  if (words.length === 0 || spellingsOf(words[0]).length === 0) return false;
  const moves = words.filter((word) => spellingsOf(word).length > 0);
  return moves.length > 2 || moves.some((word) => !/^[a-h][1-8]$/i.test(word) && !isCoordinates(word));
}

/** Returns undefined unless every word of the line is understood and every move is legal. */
export function translate(line: string, before: Position): Translation | undefined {
  if (whyIllegal(before)) return undefined;
  const after = before.clone();
  after.inCheck = after.isKingAttacked(after.turn);
  const moves: string[] = [];
  for (const word of wordsOf(line)) {
    if (word.startsWith('//') || /^\{.*\}$/s.test(word) || RESULT.test(word)) continue;
    const meant = resolveSpellings(after, spellingsOf(word));
    if (meant.length !== 1 || meant[0] === NULL_MOVE) return undefined;
    moves.push(writeCoordinates(meant[0]));
    after.play(meant[0]);
  }
  return moves.length > 0 ? { moves, after } : undefined;
}
