// Calls a visitor for a game that the full reader has read.
import type { Problem } from '../../../language/contract';
import { textOf } from '../../../text/edits';
import { startPosition } from '../../rules/fen';
import { NO_MOVE } from '../../rules/move';
import { checkSign, writeBareSan } from '../../rules/san';
import { Replay } from '../../tree/replay';
import { NOWHERE, type GameVisitor, type Note } from '../../tree/visitor';
import { bodyOf } from '../comments';
import { nagOf, placeAfter, tokenIndexBefore, type PgnGame } from '../game';
import { withEnglishLetter } from '../play/alphabet';
import { leavesMovesOut } from '../problems/doubts';
import { resultToWrite } from '../problems/result';
import type { Place } from '../syntax/lines';
import { standardResult } from '../syntax/results';
import { isTag, type Tag, type Token } from '../syntax/token';

function noteOf(game: PgnGame, token: Token, place: Place): Note | undefined {
  const written = textOf(game.text, token);
  const offset = token.start;
  switch (token.kind) {
    case 'number':
    case 'suffix':
    case 'comma':
      return undefined;
    case 'sign':
      return { kind: 'sign', nag: nagOf(game, token, place), written, offset };
    case 'remark':
      return { kind: 'comment', words: written, written: `{${written}}`, offset };
    case 'comment':
    case 'lineComment':
      return { kind: 'comment', words: bodyOf(game.text, token).trim(), written, offset };
    case 'result':
      return token === game.main.close
        ? undefined
        : { kind: 'result', result: standardResult(written) ?? written, written, offset };
    default:
      return { kind: 'aside', written, offset };
  }
}

function visitTag(text: string, tag: Tag, visitor: GameVisitor<unknown>): void {
  const written = textOf(text, tag);
  const quoted = tag.isStandard
    ? written.slice(written.indexOf('"'), written.lastIndexOf('"') + 1)
    : undefined;
  visitor.tag?.(tag.name, tag.value, quoted);
}

function visitMove(game: PgnGame, { line, at }: Place, replay: Replay, visitor: GameVisitor<unknown>): void {
  const { token, move, isPlain } = line.nodes[at];
  const { position } = replay;
  if (at >= line.played) {
    replay.play(NO_MOVE);
    return visitor.unplayed?.(withEnglishLetter(textOf(game.text, token), game.alphabet), token.start);
  }
  const bare = isPlain ? '' : writeBareSan(position, move);
  replay.play(move);
  const san = isPlain ? textOf(game.text, token) : bare + checkSign(position);
  visitor.move?.({ move, san, after: position, start: token.start, end: token.end });
}

function visitMovetext(game: PgnGame, from: number, visitor: GameVisitor<unknown>): void {
  const { tokens, setup } = game;
  const replay = new Replay().begin(setup.start ?? startPosition());
  for (let index = from; index < tokens.length; index++) {
    const token = tokens[index];
    const place = placeAfter(game, index);
    const { line } = place;
    if (place.at >= 0 && token === line.nodes[place.at].token) {
      visitMove(game, place, replay, visitor);
    } else if (token.kind === 'open' && (line.nodes.length === 0 || line.parentAt < 0)) {
      // With no move in it, or none to replace, it is no branch of the game.
      const end = (line.close ?? tokens[tokens.length - (game.main.close ? 2 : 1)]).end;
      visitor.note?.({ kind: 'aside', written: game.text.slice(token.start, end), offset: token.start });
      index = tokenIndexBefore(game, end);
    } else if (token.kind === 'open') {
      replay.enter();
      visitor.enter?.(token.start);
    } else if (token.kind === 'close' && replay.depth > 0) {
      replay.leave();
      visitor.leave?.(token.start);
    } else {
      const note = visitor.note && noteOf(game, token, place);
      if (note) visitor.note?.(note);
    }
  }
  for (; replay.depth > 0; replay.leave()) visitor.leave?.(NOWHERE);
}

export function visitGame<Result>(
  game: PgnGame,
  problems: readonly Problem[],
  visitor: GameVisitor<Result>,
): Result {
  const { text, tokens, tags, start, end } = game;
  const headLength = tags.length === 0 ? 0 : tokenIndexBefore(game, tags[tags.length - 1].end) + 1;
  for (const token of tokens.slice(0, headLength)) {
    if (isTag(token)) visitTag(text, token, visitor);
    const note = isTag(token) ? undefined : noteOf(game, token, { line: game.main, at: -1 });
    if (note) visitor.note?.(note);
  }
  const position = game.setup.start ?? game.setup.diagram;
  visitor.start?.({ position, rules: 'full', offset: tags.at(-1)?.end ?? start });
  if (visitor.move || visitor.note) visitMovetext(game, headLength, visitor);
  if (visitor.mainLine && !problems.some(leavesMovesOut)) {
    const moves = game.main.nodes.map(({ move }) => move);
    visitor.mainLine(moves, game.main.played, game.lines.length > 1);
  }
  return visitor.end({ start, end, result: resultToWrite(game), plies: game.main.played, problems });
}
