// Positions as sheets of puzzles, with the answers after them.
import { t } from '../../text/l10n';
import { escapeHtml } from '../../text/printable';
import { BLACK, WHITE } from '../rules/piece';
import { sideName } from '../rules/names';
import { moverAt } from '../rules/san';
import { CREDIT } from '../steps/diagram';
import type { BookGame, BookItem, BookPosition } from './bookGame';
import { namesOf } from './headings';
import { inkDiagram } from './inkDiagram';
import { errorParagraph, sideToMove, typeset } from './typesetter';

const PUZZLES_ON_A_SHEET = 6;
/** What fits on two lines under a diagram. */
const LONGEST_TASK = 80;
/** A longer title needs a second line. */
const LONGEST_LARGE_TITLE = 32;
/** Words that name a square or a castling may give the answer away. */
const MAY_NAME_A_MOVE = /[a-h][1-8]|[O0]-[O0]/;

export interface Puzzle extends BookGame {
  readonly start: BookPosition;
}

/** A short comment before the first move, such as "Mate in two". */
function taskOf({ items }: Puzzle): Extract<BookItem, { text: string }> | undefined {
  const first = items.find(({ kind }) => kind !== 'diagram');
  const isTask =
    first?.kind === 'prose' && first.text.length <= LONGEST_TASK && !MAY_NAME_A_MOVE.test(first.text);
  return isTask ? first : undefined;
}

/** The numbers of the puzzles whose first comment is printed with the answer, where a coach may not expect it. */
export function withheldTasks(puzzles: readonly Puzzle[]): number[] {
  return puzzles.flatMap((puzzle, index) =>
    puzzle.items.find(({ kind }) => kind !== 'diagram')?.kind === 'prose' && !taskOf(puzzle) ? index + 1 : [],
  );
}

/** Such a task is not printed, since the heading already says who is to move. */
function onlySaysWhoMoves(task: string): boolean {
  return (
    [WHITE, BLACK].some((side) => task === t('{0} to play', sideName(side))) ||
    /^(white|black) to (move|play)\.?$/i.test(task)
  );
}

function question(puzzle: Puzzle, number: number): string {
  const { start } = puzzle;
  const isBlacks = moverAt(start.ply) === BLACK;
  const task = taskOf(puzzle)?.text ?? '';
  const token = `<svg viewBox="0 0 12 12"><circle cx="6" cy="6" r="5" stroke="#000" fill="${isBlacks ? '#000' : '#fff'}"/></svg>`;
  return (
    `<figure><figcaption><b>${number}</b> <span>${escapeHtml(sideToMove(start))} ${token}</span></figcaption>` +
    `${inkDiagram(start, isBlacks)}<p class="task">${onlySaysWhoMoves(task) ? '' : escapeHtml(task)}</p></figure>`
  );
}

function answer(puzzle: Puzzle, number: number, title: string): string {
  const { start, items, result } = puzzle;
  const task = taskOf(puzzle);
  const rest = items.filter((item) => item !== task && !(item.kind === 'diagram' && item.position === start));
  const solution = typeset(rest, result, { flipped: moverAt(start.ply) === BLACK, isCompact: true });
  const source = escapeHtml(namesOf(puzzle, title).join(' · '));
  return (
    `<li><b class="number">${number}</b><div>${source && `<p class="source">${source}</p>`}` +
    `${solution || `<p>${escapeHtml(t('No answer is given.'))}</p>`}${errorParagraph(puzzle)}</div></li>`
  );
}

export function worksheet(puzzles: readonly Puzzle[], title: string): string {
  const questions = puzzles.map((puzzle, index) => question(puzzle, index + 1));
  const name = `<p class="name">${escapeHtml(t('Name'))}</p>`;
  const sheets: string[] = [];
  for (let first = 0; first < questions.length; first += PUZZLES_ON_A_SHEET) {
    sheets.push(
      `<section class="sheet"><header><h1${title.length > LONGEST_LARGE_TITLE ? ' class="long"' : ''}>${escapeHtml(title)}</h1>${name}</header>`,
      `<div class="puzzles">${questions.slice(first, first + PUZZLES_ON_A_SHEET).join('\n')}</div>`,
      `<footer>${CREDIT}</footer></section>`,
    );
  }
  const answers = puzzles.map((puzzle, index) => answer(puzzle, index + 1, title));
  return [
    '<main class="worksheet">',
    ...sheets,
    `<section class="answers"><h1>${escapeHtml(t('{0}: answers', title))}</h1>`,
    `<ol class="columns">${answers.join('\n')}</ol></section></main>`,
  ].join('\n');
}
