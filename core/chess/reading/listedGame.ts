// A game in paragraphs, as the Moves pane lists it.
import type { Problem } from '../../language/contract';
import type { Span } from '../../text/edits';
import { mixed } from '../../text/hashes';
import { obstacleToGame, obstacleToPosition } from '../convert/obstacles';
import { ItemReader, type Item, type ItemPosition } from '../paper/items';
import { paragraphsOf, type Paragraph, type Run } from '../paper/paragraphs';
import type { CommentCommand } from '../pgn/comments';
import type { PgnGame } from '../pgn/game';
import { visitGame } from '../pgn/read/visitGame';
import { bracketsOf, type Line } from '../pgn/syntax/lines';
import type { SoundVariation } from '../pgn/syntax/soundVariation';
import { NO_MOVE, type Move } from '../rules/move';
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

export interface SoundListing {
  readonly variation: SoundVariation;
  readonly span: Span;
  /** Only its first move is listed. */
  readonly isAbridged: boolean;
}

export interface ListedGame {
  readonly tags: readonly TagPair[];
  readonly start?: ListedPosition;
  readonly mainLine: readonly ListedPosition[];
  /** In text order. */
  readonly moves: readonly ListedPosition[];
  /** The first is empty, and stands for the heading. */
  readonly paragraphs: readonly Paragraph<ListedPosition>[];
  readonly ids: readonly string[];
  readonly lengths: readonly number[];
  /** Of a long game that is being edited, by the offset of the first move of each. */
  readonly soundVariations: ReadonlyMap<number, SoundListing>;
  /** By the offset of the `unplayed` run that shows each. */
  readonly errors: ReadonlyMap<number, Problem>;
}

const HALF_OF_KEY = 2 ** 26;

/** A hash of 52 bits, so that no two lines of a game share one, and a key does not depend on which others are listed. */
function keyAfter(previous: number, move: Move): number {
  const [high, low] = [Math.floor(previous / HALF_OF_KEY), previous % HALF_OF_KEY];
  const half = (a: number, b: number): number => mixed(mixed(mixed(1, a), move), b) & (HALF_OF_KEY - 1);
  return half(high, low) * HALF_OF_KEY + half(~low, high);
}

class ListReader extends ItemReader<MoveDetails> {
  private readonly keys = new Set([START_KEY]);

  protected detailsOf(_position: Position, played?: PlayedMove, previous?: MoveDetails): MoveDetails {
    if (!played) return { key: START_KEY, offset: START_OFFSET, commands: NO_COMMANDS, paragraph: 0 };
    let key = keyAfter(previous?.key ?? START_KEY, played.move);
    // A move may be written twice in one position.
    while (this.keys.has(key)) key = keyAfter(key, NO_MOVE);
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
function upToErrors(
  items: readonly Item<ListedPosition>[],
  stops: number[],
  sound: ListedGame['soundVariations'],
): Item<ListedPosition>[] {
  const kept: Item<ListedPosition>[] = [];
  let hasStopped = false;
  for (const item of items) {
    if (item.kind === 'unplayed' && hasStopped) break;
    if (item.kind === 'variation') {
      const first = item.items.find((each) => each.kind === 'move');
      const isAbridged = first && sound.get(first.position.offset)?.isAbridged;
      kept.push({ kind: 'variation', items: upToErrors(item.items, stops, sound), isAbridged });
    } else if (!hasStopped) kept.push(item);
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

/** For each paragraph, the key of its first move. Or else the last such key above it in its line, and a count. */
function idsOf(paragraphs: readonly Paragraph<ListedPosition>[]): string[] {
  const lastInLine = new Map<ListedPosition | undefined, { readonly key: string; count: number }>();
  return paragraphs.map(({ runs, variation }) => {
    // A variation in which no move can be played has no key of its own.
    let line = variation;
    while (line && !line.first) line = line.outer;
    const first = runs.find((run) => run.kind === 'move');
    const last = lastInLine.get(line?.first) ?? {
      key: line ? `(${line.first?.key}` : `${START_KEY}`,
      count: 0,
    };
    const key = first && String(first.position.key);
    lastInLine.set(line?.first, key ? { key, count: 1 } : last);
    return key ?? `${last.key}+${last.count++}`;
  });
}

function soundVariationsOf(game: PgnGame | undefined): Map<number, SoundListing> {
  const entryOf = (line: Line): [number, SoundListing][] => {
    const variation = line.isReached && game?.readings?.soundVariationOf(line);
    return variation
      ? [[line.nodes[0].token.start, { variation, span: bracketsOf(line), isAbridged: !!line.unread }]]
      : [];
  };
  return new Map(game?.lines.flatMap(entryOf));
}

/** `offset` is where the game starts. `reading` is for a long game that is being edited, and may be abridged. */
export function listGame(analysis: ChessAnalysis, offset: number, reading?: PgnGame): ListedGame {
  const reader = new ListReader();
  const {
    tags,
    start,
    items: written,
    result,
  } = reading ? visitGame(reading, [], reader) : analysis.visitGameAt(offset, reader);
  const soundVariations = soundVariationsOf(reading);
  const stops: number[] = [];
  const items = upToErrors(written, stops, soundVariations);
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
  return {
    tags,
    start,
    mainLine,
    moves,
    paragraphs,
    ids: idsOf(paragraphs),
    lengths,
    soundVariations,
    errors,
  };
}
