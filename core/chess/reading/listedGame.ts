// A whole game in paragraphs, as the Moves pane lists it. It is made once for each version of the game's text.
import type { Problem } from '../../language/contract';
import { memo } from '../../work/memo';
import { obstacleToGame, obstacleToPosition } from '../convert/obstacles';
import { ItemReader, type Item, type ItemPosition } from '../paper/items';
import { paragraphsOf, type Paragraph, type Run } from '../paper/paragraphs';
import type { CommentCommand } from '../pgn/comments';
import type { Position } from '../rules/position';
import type { ChessAnalysis } from '../steps/language';
import type { PlayedMove, TagPair } from '../tree/visitor';

export const START_KEY = 0;
export const START_OFFSET = -1;

/** A pane is wider than a book's column, and its indents are small. A paragraph is the least that it can be sent. */
const RULES = { deepestIndent: 8, hasNoFigures: true, longestParagraph: 200 };
const SHOWN_COMMANDS = ['eval', 'evp', 'clk', 'emt'];
const NO_COMMANDS: readonly CommentCommand[] = [];

/** Roughly in characters, as shown. A paragraph leaves half of its last line empty. */
const LENGTHS = { move: 7, command: 5, other: 2, paragraph: 30, error: 80 };

interface MoveDetails {
  readonly key: number;
  readonly offset: number;
  commands: readonly CommentCommand[];
  /** The index of its paragraph. */
  paragraph: number;
}

export type ListedPosition = ItemPosition<MoveDetails>;

export interface ListedGame {
  readonly tags: readonly TagPair[];
  readonly start?: ListedPosition;
  readonly mainLine: readonly ListedPosition[];
  /** In text order. */
  readonly moves: readonly ListedPosition[];
  /** The first is empty, and stands for the heading. */
  readonly paragraphs: readonly Paragraph<ListedPosition>[];
  readonly lengths: readonly number[];
  /** By the offset of the `unplayed` run that shows each. */
  readonly errors: ReadonlyMap<number, Problem>;
}

/** Keeps a key within the integers that V8 stores without a box. */
const KEY_MASK = 2 ** 30 - 1;

class ListReader extends ItemReader<MoveDetails> {
  private readonly keys = new Set([START_KEY]);

  protected detailsOf(_position: Position, played?: PlayedMove, previous?: MoveDetails): MoveDetails {
    if (!played) return { key: START_KEY, offset: START_OFFSET, commands: NO_COMMANDS, paragraph: 0 };
    const mixed = Math.imul((previous?.key ?? START_KEY) ^ Math.imul(played.move, 0x9e3779b1), 0x85ebca6b);
    let key = (mixed ^ (mixed >>> 15)) & KEY_MASK;
    // A move may be written twice in one position.
    while (this.keys.has(key)) key = (key + this.keys.size) & KEY_MASK;
    this.keys.add(key);
    return { key, offset: played.start, commands: NO_COMMANDS, paragraph: 0 };
  }

  protected addCommands(details: MoveDetails, commands: readonly CommentCommand[]): void {
    for (const command of commands) {
      const isNew = details.commands.every(({ name }) => name !== command.name);
      if (isNew && SHOWN_COMMANDS.includes(command.name)) details.commands = [...details.commands, command];
    }
  }
}
/** Each line ends at its first move that cannot be played. The variations of that move can be, and stay. */
function upToErrors(items: readonly Item<ListedPosition>[], stops: number[]): Item<ListedPosition>[] {
  const kept: Item<ListedPosition>[] = [];
  let hasStopped = false;
  for (const item of items) {
    if (item.kind === 'unplayed' && hasStopped) break;
    if (item.kind === 'variation') kept.push({ kind: 'variation', items: upToErrors(item.items, stops) });
    else if (!hasStopped) kept.push(item);
    if (item.kind !== 'unplayed') continue;
    hasStopped = true;
    stops.push(item.offset);
  }
  return kept;
}

function errorsAt(analysis: ChessAnalysis, stops: readonly number[]): Map<number, Problem> {
  const errors = new Map<number, Problem>();
  for (const offset of stops) {
    const error = obstacleToPosition(analysis, { offset });
    if (error) errors.set(offset, error);
  }
  return errors;
}

function lengthOf(run: Run<ListedPosition>): number {
  if (run.kind === 'move') return LENGTHS.move + LENGTHS.command * run.position.commands.length;
  if (run.kind === 'unplayed') return LENGTHS.error;
  return run.kind === 'prose' ? run.text.length : LENGTHS.other;
}

function list(analysis: ChessAnalysis, offset: number): ListedGame {
  const { tags, start, items: written, result } = analysis.visitGameAt(offset, new ListReader());
  const stops: number[] = [];
  const items = upToErrors(written, stops);
  const errors = errorsAt(analysis, stops);
  const isCutShort = items.some(({ kind }) => kind === 'unplayed');
  // An error that is no move, such as a comment that is never closed, stands at the end.
  const first = obstacleToGame(analysis, { offset });
  const other = first && ![...errors.values()].some((each) => each.start === first.start) ? first : undefined;
  if (other) {
    errors.set(other.start, other);
    items.push({ kind: 'unplayed', text: '', offset: other.start });
  }

  const blocks = paragraphsOf(items, isCutShort || other ? '*' : result, RULES);
  const paragraphs = [{ style: 'main', runs: [] } satisfies Paragraph<ListedPosition>, ...blocks].filter(
    (block): block is Paragraph<ListedPosition> => block.style !== 'figure',
  );
  const moves: ListedPosition[] = [];
  const lengths = paragraphs.map(({ runs }, index) => {
    let length = LENGTHS.paragraph;
    for (const run of runs) {
      length += lengthOf(run);
      if (run.kind !== 'move') continue;
      run.position.paragraph = index;
      moves.push(run.position);
    }
    return length;
  });
  const mainLine = items.flatMap((item) => (item.kind === 'move' ? item.position : []));
  return { tags, start, mainLine, moves, paragraphs, lengths, errors };
}

/** `offset` is where the game starts. */
export const listedGame = memo(list);
