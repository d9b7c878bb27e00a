// Reads the PGN that was pasted in a move file.
import type { Problem } from '../../language/contract';
import { replacement, textOf, type Edit, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineAround, lineBreakOf, linesOf, nextLineStart } from '../../text/lines';
import { shortened } from '../../text/printable';
import { writeCoordinates } from '../movefile/coordinates';
import { firstLineStart } from '../movefile/header';
import type { Paste } from '../movefile/paste';
import type { MoveFile } from '../movefile/reader';
import { playGame, type PgnGame } from '../pgn/game';
import { playInBestAlphabet } from '../pgn/play/alphabet';
import { unplayableProblem } from '../pgn/problems/unplayable';
import { GameReader, type GameText } from '../pgn/syntax/games';
import { LONGEST_GAME } from '../pgn/syntax/limits';
import { findTag } from '../pgn/syntax/tags';
import { START_FEN, whyIllegal, writeFen } from '../rules/fen';
import { asComments, pastedLines } from './pastedLines';
import { asMoveFileFen, countConvertibleMoves } from './toMoveFile';

/** Extends the span over the empty lines around it, which were pasted with it. */
function withEmptyLines(text: string, { start, end }: Span): Span {
  const above = text.slice(0, start).trimEnd().length;
  let last = nextLineStart(text, end);
  for (const line of linesOf(text, last)) {
    if (textOf(text, line).trim() !== '') break;
    last = nextLineStart(text, line.end);
  }
  return {
    start: above === 0 ? firstLineStart(text) : nextLineStart(text, lineAround(text, above).end),
    end: last,
  };
}

/** A `//` comment is read as PGN's `;` comment. Both have the same length, so offsets hold. */
function withPgnComments(pasted: string): string {
  return pasted.replace(/[^\r\n]+/g, (line) =>
    /^\s*\[\w+\s+"/.test(line) ? line : line.replace(/(?<!:)\/\//g, '; '),
  );
}

/** Plays the pasted moves from the file's last position. Returns undefined if they are a separate game. */
function playedOn({ game: above }: MoveFile, pasted: string, source: GameText): PgnGame | undefined {
  const game = playGame(pasted, source);
  const { start, fen } = game.setup;
  const here = above.position.clone();
  const isFresh = above.length === 0 && writeFen(here) === START_FEN;
  if (!start || source.refusal) return undefined;
  if (isFresh || (fen && writeFen(start) === writeFen(here))) return game;
  const number = game.main.nodes.at(0)?.number;
  const startsAnew = source.tags.length > 0 || (number !== undefined && textOf(pasted, number) === '1.');
  if (fen || (startsAnew && above.length > 0) || whyIllegal(here)) return undefined;
  here.inCheck = here.isKingAttacked(here.turn);
  return { ...game, setup: { start: here, isChess: true }, alphabet: playInBestAlphabet(pasted, game, here) };
}

/** The problem of the first unplayable move. Undefined if the move is alone on its line, which has its own problem. */
function wrongMoveOf(game: PgnGame, offset: number): Problem | undefined {
  const { text, main } = game;
  const token = main.nodes.at(main.played)?.token;
  if (!token || textOf(text, lineAround(text, token.start)).trim() === textOf(text, token)) return undefined;
  const problem = unplayableProblem(game, main);
  const shifted = <S extends Span>(span: S): S => ({
    ...span,
    start: span.start + offset,
    end: span.end + offset,
  });
  return {
    ...shifted(problem),
    fixes: () => (problem.fixes?.() ?? []).map((fix) => ({ ...fix, edits: fix.edits.map(shifted) })),
  };
}

function titleOf({ text, main }: PgnGame, movesConverted: number, hasMoreMoves: boolean): string {
  const firstUnconverted = main.nodes.at(movesConverted);
  if (firstUnconverted) {
    const move = textOf(text, {
      start: (firstUnconverted.number ?? firstUnconverted.token).start,
      end: firstUnconverted.token.end,
    });
    return t('Write as coordinates, and as a comment from {0} on', shortened(move.replace(/\s+/g, ' '), 30));
  }
  if (hasMoreMoves) return t('Write the first game as coordinates, and the rest as comments');
  return movesConverted === 1
    ? t('Change to {0}', writeCoordinates(main.nodes[0].move))
    : t('Write the game as coordinates');
}

export function readPastedGame(file: MoveFile): Paste | undefined {
  const { text, pastedSpan, stoppedAt } = file;
  if (!pastedSpan || stoppedAt !== pastedSpan.start || pastedSpan.end - pastedSpan.start > LONGEST_GAME)
    return undefined;
  const span = withEmptyLines(text, pastedSpan);
  const pasted = textOf(text, span);
  const reader = new GameReader(withPgnComments(pasted));
  const source = reader.next();
  if (!source) return undefined;
  const newline = lineBreakOf(text);
  const rewrite = (lines: readonly string[]): Edit => replacement(span, lines.join(newline) + newline);
  const isSurelyPgn = file.hasStandardNotation || source.tags.length > 0;
  const game = playedOn(file, pasted, source);
  const start = game?.setup.start;
  if (!game || !start) {
    const title = t('Keep the game as comments: it cannot be played here');
    return isSurelyPgn ? { title, edit: rewrite(asComments(pasted)), isWhole: false } : undefined;
  }

  const { nodes, played } = game.main;
  // A coordinate move followed by a typo also parses as PGN, so that alone is no paste.
  if (!isSurelyPgn && (played === 0 || (played === 1 && nodes.length > 1 && !nodes[0].number)))
    return undefined;
  const moves = nodes.slice(0, played).map(({ move }) => move);
  const movesConverted = countConvertibleMoves(start, moves);
  const fen = writeFen(start);
  const needsFen = game.setup.fen !== undefined && fen !== writeFen(file.game.position);
  // The tag stays if it says more than the directive will, such as Chess960's castling rights.
  const isReplaced = needsFen && game.setup.fen.value === asMoveFileFen(fen);
  const setupTags = isReplaced ? ['FEN', 'SetUp'].flatMap((name) => findTag(game.tags, name) ?? []) : [];
  const lines = [
    ...(needsFen ? [`// fen: ${fen}`] : []),
    ...asComments(pasted.slice(0, game.start)),
    ...pastedLines(game, movesConverted, setupTags),
    ...asComments(pasted.slice(game.end)),
  ];
  const hasMoreMoves =
    reader.next() !== undefined || reader.problems.some(({ severity }) => severity !== 'hint');
  const isCutShort =
    game.tokens.at(-1)?.kind === 'unclosedComment' || game.lines.some((line) => line.open && !line.close);
  return {
    title: titleOf(game, movesConverted, hasMoreMoves),
    edit: rewrite(lines),
    isWhole: movesConverted === nodes.length && !hasMoreMoves && !isCutShort,
    wrongMove: wrongMoveOf(game, span.start),
  };
}
