// What the board must know of the whole game at each frame. It is quick to tell, however long the game is.
import { textOf } from '../../text/edits';
import { memo } from '../../work/memo';
import { readKept } from '../convert/keptComments';
import { showWrittenScore } from '../pgn/evaluations';
import type { PgnGame } from '../pgn/game';
import { repertoireSide, shortTag, taggedSide } from '../pgn/header';
import { isMateAt, scoreAt } from '../pgn/notes';
import { PgnStep } from '../pgn/step';
import { readTimeControl } from '../pgn/tags/timeControl';
import { BLACK, EMPTY, type Colour } from '../rules/piece';
import type { Position } from '../rules/position';
import { plyOf } from '../rules/san';
import { SQUARES, rankOf } from '../rules/square';
import type { ChessStep } from '../steps/step';
import type { TagPair } from '../tree/visitor';
import { offsetOfMove } from './reader';
import { EVEN_CHANCES, MATE_ON_BOARD, chancesIn } from './storedFigures';

const NAMING_TAGS = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'ChapterName', 'ChapterTitle'];

export interface GameInView {
  /** Changes whenever the game's text does. */
  readonly textId: string;
  /** Of the move at the cursor, as the move list gives it. */
  readonly offset: number;
  /** Made of its tags, to know it again after an edit. */
  readonly name: string;
  readonly facesBlack: boolean;
  /** Only for a game that has evaluations. It is empty where this position has none. */
  readonly evaluation?: { readonly score?: string; readonly chances?: number };
}

/** A move file keeps its tags as comments above the first move. */
function tagsOf(text: string, start: ChessStep): readonly TagPair[] {
  if (start instanceof PgnStep) return start.game.tags;
  const comments = [...text.slice(0, start.span.end).matchAll(/\/\/(.*)/g)];
  return comments.map(([, words]) => readKept(words.trim())).filter((kept) => kept.kind === 'tag');
}

/** As in the usual start, in Chess960 and in a game at odds. */
function isBeforeAnyMove({ board }: Position): boolean {
  const pieces = SQUARES.filter((square) => board[square] !== EMPTY);
  return pieces.length > 24 && pieces.every((square) => rankOf(square) < 2 || rankOf(square) > 5);
}

/** A game from a set-up position, unless it is a chapter of a repertoire or was played with a clock. */
function isPuzzle(start: Position, game: { readonly tags: readonly TagPair[] }): boolean {
  const wasPlayed = readTimeControl(shortTag(game, 'TimeControl') ?? '') !== undefined;
  return !isBeforeAnyMove(start) && repertoireSide(game) === undefined && !wasPlayed;
}

const hasEvaluations = memo((game: PgnGame) => /\[%ev(al|p)\b/i.test(textOf(game.text, game)));

function storedEvaluation(step: ChessStep): GameInView['evaluation'] {
  if (!(step instanceof PgnStep) || !hasEvaluations(step.game)) return undefined;
  const position = step.position();
  const score = scoreAt(step.game, step);
  if (score) return { score: showWrittenScore(score), chances: chancesIn(score, plyOf(position)) };
  if (isMateAt(step)) return { chances: chancesIn(MATE_ON_BOARD, plyOf(position)) };
  return step.index === 0 && !step.game.setup.fen ? { chances: EVEN_CHANCES } : {};
}

/** `ownSideIn` says which side the reader had, from the game's tags. */
export function gameInView(
  text: string,
  step: ChessStep,
  textId: string,
  ownSideIn: (tags: readonly TagPair[]) => Colour | undefined = () => undefined,
): GameInView {
  const start = step.seek(0);
  const tags = tagsOf(text, start);
  const position = start.position();
  const side = isPuzzle(position, { tags }) ? position.turn : (taggedSide({ tags }) ?? ownSideIn(tags));
  return {
    textId,
    offset: offsetOfMove(step),
    name: NAMING_TAGS.map((name) => shortTag({ tags }, name) ?? '').join('|'),
    facesBlack: side === BLACK,
    evaluation: storedEvaluation(step),
  };
}
