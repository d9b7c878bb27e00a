// A PGN game as the lines of a move file: its main line as coordinates, and all else as comments.
import { textOf, type Span } from '../../text/edits';
import { writeCoordinates } from '../movefile/coordinates';
import { bodyOf } from '../pgn/comments';
import { nagOf, placeAfter, tokenIndexBefore, type PgnGame } from '../pgn/game';
import { resultOnBoard, taggedResult, writtenResult } from '../pgn/problems/result';
import { isStandardSign } from '../pgn/signs';
import { writeTag } from '../pgn/syntax/tags';
import { endsItsLine, isTag, type Token } from '../pgn/syntax/token';
import { spellKeptComment } from './keptComments';

function onOneLine(text: string): string {
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .join(' ');
}

export function asComments(text: string): string[] {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter((line) => line !== '').map((line) => (line.startsWith('//') ? line : `// ${line}`));
}

function isOpenAnyway(game: PgnGame): boolean {
  return (taggedResult(game) ?? '*') === '*' && !resultOnBoard(game);
}

/** The comment that preserves a token. Undefined for tokens that coordinates make needless, such as move numbers. */
function keptAs(game: PgnGame, index: number): string | undefined {
  const token = game.tokens[index];
  const written = textOf(game.text, token);
  if (isTag(token)) return writeTag(token.name, token.value);
  switch (token.kind) {
    case 'number':
    case 'suffix':
    case 'comma':
      return undefined;
    case 'sign':
      return isStandardSign(written) ? written : `$${nagOf(game, token, placeAfter(game, index))}`;
    case 'comment':
    case 'lineComment':
      if (written.startsWith('//')) return written.slice(2).trim();
      return spellKeptComment(onOneLine(bodyOf(game.text, token)));
    case 'result':
      if (token !== game.main.close) return written;
      return written === '*' && isOpenAnyway(game) ? undefined : writtenResult(game);
    default:
      return spellKeptComment(onOneLine(written));
  }
}

function variationLines({ text }: PgnGame, span: Span, tokens: readonly Token[]): string[] {
  return tokens.some(endsItsLine) ? asComments(textOf(text, span)) : [`// ${onOneLine(textOf(text, span))}`];
}

/** Converts the first `movesHeld` moves. The text after them is kept as comments. */
export function pastedLines(game: PgnGame, movesConverted: number, skipped: readonly Token[]): string[] {
  const { text, tokens, main } = game;
  const firstUnconverted = main.nodes.at(movesConverted);
  const cut = firstUnconverted ? (firstUnconverted.number ?? firstUnconverted.token).start : game.end;
  const lines: string[] = [];
  for (let index = 0; index < tokens.length && tokens[index].start < cut; index++) {
    const token = tokens[index];
    const { line, at } = placeAfter(game, index);
    if (token.kind === 'open') {
      const span = { start: token.start, end: line.close?.end ?? game.end };
      const last = tokenIndexBefore(game, span.end);
      for (const each of variationLines(game, span, tokens.slice(index, last))) lines.push(each);
      index = last;
    } else if (at >= 0 && line.nodes[at].token === token) {
      lines.push(writeCoordinates(line.nodes[at].move));
    } else if (!skipped.includes(token)) {
      const kept = keptAs(game, index);
      if (kept !== undefined) lines.push(`// ${kept}`.trimEnd());
    }
  }
  return lines.concat(asComments(text.slice(cut, game.end)));
}
