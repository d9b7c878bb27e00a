// The signs and comment commands that stand at a move, as the editor shows them.
import { hasLegalMove } from '../rules/fullRules';
import { bodyOf, commandsIn, type CommentCommand } from './comments';
import { DIAGRAM_NAGS, diagramMarksIn } from './diagramMarks';
import { profileAmong, scoreAmong, type WrittenScore } from './evaluations';
import { nagOf, type PgnGame } from './game';
import { positionIn } from './play/replay';
import type { Place } from './syntax/lines';
import { isComment, type Token } from './syntax/token';

/** More than a board can show, should a generated file hold thousands. */
export const MOST_MARKS = 200;

/** A move's signs and comments, or those before its line's first move. */
export function notesAt({ line, at }: Place): readonly Token[] {
  return at < 0 ? line.intro : line.nodes[at].notes;
}

export function commandsAt({ text }: PgnGame, place: Place): CommentCommand[] {
  return notesAt(place)
    .filter(isComment)
    .flatMap((comment) => commandsIn(bodyOf(text, comment)));
}

/** The evaluation that the text gives for the position after a move. */
export function scoreAt(game: PgnGame, place: Place): WrittenScore | undefined {
  const { main } = game;
  return (
    scoreAmong(commandsAt(game, place)) ??
    (place.line === main ? profileAmong(commandsAt(game, { line: main, at: -1 }))(place.at + 1) : undefined)
  );
}

export function isMateAt({ line, at }: Place): boolean {
  if (at < 0 || at >= line.played) return false;
  const position = positionIn(line, at + 1);
  return position.inCheck && !hasLegalMove(position);
}

/** `token` stands at that place. */
export function isDiagramMark(game: PgnGame, token: Token, place: Place): boolean {
  if (token.kind === 'sign') return DIAGRAM_NAGS.includes(nagOf(game, token, place));
  return isComment(token) && diagramMarksIn(bodyOf(game.text, token), () => isMateAt(place)).length > 0;
}

export function hasDiagramMark(game: PgnGame, place: Place): boolean {
  return notesAt(place).some((note) => isDiagramMark(game, note, place));
}

export function nagsAt(game: PgnGame, place: Place): number[] {
  const signs = notesAt(place)
    .filter(({ kind }) => kind === 'sign')
    .slice(0, MOST_MARKS);
  return signs.map((sign) => nagOf(game, sign, place));
}
