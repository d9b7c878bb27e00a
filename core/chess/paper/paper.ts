// A text of games as one page of HTML, to read on screen or to print.
import type { Problem, Refusal } from '../../language/contract';
import { t } from '../../text/l10n';
import { escapeHtml, shortened } from '../../text/printable';
import type { ChessLanguage, ChessOptions } from '../steps/language';
import { book } from './book';
import { BookReader, type BookGame } from './bookGame';
import { isSetUp, namesOf, sharedEvent } from './headings';
import { artwork } from './inkDiagram';
import { withheldTasks, worksheet, type Puzzle } from './worksheet';

/** In characters. Each limit is more than the thickest book has. */
export const LONGEST_TEXT = 4 * 2 ** 20;
const MOST_GAMES = 10_000;
const MOST_DIAGRAMS = 10_000;
const MOST_MOVES = 300_000;

const LONGEST_LIST = 60;

export interface PaperRequest {
  readonly format: 'book' | 'worksheet';
  /** The build's `paper.html`. */
  readonly template: string;
  /** For games that share no event. */
  readonly title: string;
  readonly flipped?: boolean;
}

export interface Paper {
  readonly text: string;
  readonly notes: readonly string[];
  /** In text order. The page holds all that could be read in spite of them. */
  readonly errors: readonly Problem[];
}

export interface PaperRefusal extends Refusal {
  readonly isOverLimit?: boolean;
}

function overLimit(refusal: string): PaperRefusal {
  return { refusal, isOverLimit: true };
}

/** Stops at the first game that goes over a limit. */
function gamesWithinLimits(read: Iterable<BookGame>): BookGame[] | PaperRefusal {
  const games: BookGame[] = [];
  let moves = 0;
  let diagrams = 0;
  for (const game of read) {
    moves += game.moveCount;
    diagrams += game.diagramCount;
    if (games.push(game) > MOST_GAMES) return overLimit(t('One export holds at most {0} games', MOST_GAMES));
    if (moves > MOST_MOVES) return overLimit(t('One export holds at most {0} half-moves', MOST_MOVES));
    if (diagrams > MOST_DIAGRAMS) return overLimit(t('One export holds at most {0} diagrams', MOST_DIAGRAMS));
  }
  return games;
}

function fill(template: string, title: string, body: string): string {
  const slots: Record<string, string> = { title: escapeHtml(title), body: artwork() + body };
  return template.replace(/\{\{(title|body)\}\}/g, (_, name: string) => slots[name]);
}

export function setOnPaper(
  language: ChessLanguage,
  text: string,
  options: ChessOptions,
  { format, template, title: ownTitle, flipped = false }: PaperRequest,
): Paper | PaperRefusal {
  if (text.length > LONGEST_TEXT)
    return overLimit(t('One export holds at most {0} MB of games', LONGEST_TEXT / 2 ** 20));
  const strays: Problem[] = [];
  const onStray = (stray: Problem): void => void strays.push(stray);
  const games = gamesWithinLimits(language.visit(text, options, () => new BookReader(), onStray));
  if ('refusal' in games) return games;
  if (games.length === 0) return { refusal: t('There is no chess game here') };
  const errors = [...games.flatMap(({ problems }) => problems), ...strays]
    .filter(({ severity }) => severity === 'error')
    .sort((a, b) => a.start - b.start);

  if (format === 'book') {
    const title = (games.length === 1 ? namesOf(games[0]).at(0) : sharedEvent(games)) ?? ownTitle;
    return { text: fill(template, title, book(games, title, flipped)), notes: [], errors };
  }
  const puzzles = games.filter((game): game is Puzzle => isSetUp(game));
  if (puzzles.length === 0)
    return { refusal: t('A worksheet is made of set-up positions, and no game here has a FEN that reads') };
  const title = sharedEvent(puzzles) ?? ownTitle;
  const leftOut = games.length - puzzles.length;
  const notes = leftOut > 0 ? [t('Games left out for having no set-up position: {0}.', leftOut)] : [];
  const withheld = withheldTasks(puzzles);
  const numbers = shortened(withheld.join(', '), LONGEST_LIST);
  if (withheld.length > 0)
    notes.push(
      t(
        'A first comment that is long or names a square is printed with the answer. See puzzle {0}.',
        numbers,
      ),
    );
  return { text: fill(template, title, worksheet(puzzles, title)), notes, errors };
}
