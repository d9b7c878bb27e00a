// Counts the opponent's common replies in a database, incrementally as the database and the repertoire change, and
// reports those with no answer.
import { positionKey } from '../chess/rules/key';
import type { Move } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import { writeNumberedSan } from '../chess/rules/san';
import { patternOf } from '../database/patterns';
import { PatternSearch } from '../database/patternSearch';
import { partsOf, type SelectedBlock } from '../database/positions/selectedBlock';
import type { SelectedTable } from '../database/selection';
import type { GameTable } from '../database/table';
import { t } from '../text/l10n';
import { memo, memoWork, sameOrNew } from '../work/memo';
import type { Work } from '../work/work';
import { NO_NODE, ROOT, type Chapter } from './chapter';
import { nameOfMove, type ChapterFinding, type Details } from './checks';
import type { ChapterPlace } from './places';
import type { Repertoire } from './repertoire';
import { Replies, chapterGamesOf } from './replies';

const FEWEST_GAMES = 10;
const SMALLEST_SHARE = 0.05;
/** For more new positions than this, one pass over the games is quicker than a search for each. */
const MOST_SEARCHED = 40;
const NODES_PER_STEP = 4096;

interface CommonReply {
  readonly move: Move;
  readonly games: number;
  readonly share: number;
  readonly keyAfter: number;
}

/** By position key, the most played first. */
export type CommonReplies = ReadonlyMap<number, readonly CommonReply[]>;

/** A table's replies, among the games that its flags select. */
interface CountedReplies {
  readonly flags: Uint8Array;
  readonly replies: Replies;
  /** How many of the wanted positions, from the first, have been counted. */
  readonly positions: number;
}

/** The positions in which a repertoire has had replies, and what the tables say of them. */
class WantedPositions {
  /** By a position's key, its number in the order in which they came. */
  readonly numbers = new Map<number, number>();
  readonly countedIn = memo<[GameTable], { known?: CountedReplies }>(() => ({}));
  readonly countedInBlocks = memo<[readonly SelectedBlock[]], { replies: Replies; keys: Set<number> }>(
    () => ({ replies: new Replies(), keys: new Set() }),
  );

  readonly addFrom = memoWork((chapter: Chapter) => this.positionsIn(chapter));

  private *positionsIn(chapter: Chapter): Work<void> {
    for (let node = ROOT; node < chapter.size; node++) {
      const key = chapter.keys[node];
      const hasReplies = !chapter.isOwnTurnAfter(node) && chapter.firstChildOf(node) !== NO_NODE;
      if (hasReplies && !this.numbers.has(key)) this.numbers.set(key, this.numbers.size);
      if (node % NODES_PER_STEP === 0) yield;
    }
  }
}

function areSame(one: Uint8Array, other: Uint8Array): boolean {
  return one === other || one.every((flag, game) => flag === other[game]);
}

/** The blocks that can be searched as a whole, which those with a chapter cannot, and the tables that are in none of them. */
function blocksAmong(tables: readonly SelectedTable[]): { blocks: SelectedBlock[]; loose: SelectedTable[] } {
  const blocks: SelectedBlock[] = [];
  const loose: SelectedTable[] = [];
  for (const { first, block } of partsOf(tables)) {
    const own = tables.slice(first, first + (block?.flags.length ?? 1));
    if (block && own.every(({ table }) => chapterGamesOf(table).length === 0)) blocks.push(block);
    else loose.push(...own);
  }
  return { blocks, loose };
}

/** One for each repertoire. Tables never change, so each is asked about each position once. */
export class ReplyCounter {
  private wanted = new WantedPositions();
  private blocks?: readonly SelectedBlock[];

  constructor(private readonly side: Colour) {}

  /** Calls must not overlap, but one may be cancelled. */
  *commonReplies(repertoire: Repertoire, tables: readonly SelectedTable[]): Work<CommonReplies> {
    const wanted = yield* this.noteWanted(repertoire);
    const total = new Replies();
    const { blocks, loose } = blocksAmong(tables);
    total.addCounts(yield* this.repliesInBlocks(blocks, repertoire, wanted));
    for (const table of loose) {
      total.addCounts(yield* this.repliesIn(table, repertoire, wanted));
      yield;
    }
    const common = new Map<number, CommonReply[]>();
    for (const key of total.keysWith(FEWEST_GAMES)) {
      const place = repertoire.places.firstPlaceOf(key);
      if (!place) continue;
      const position = place.chapter.positionAfter(place.node);
      const played = total.at(position).sort((a, b) => b[1] - a[1]);
      const sum = played.reduce((all, [, games]) => all + games, 0);
      const replies = played
        .filter(([, games]) => games >= FEWEST_GAMES && games >= SMALLEST_SHARE * sum)
        .map(([move, games]) => ({
          move,
          games,
          share: games / sum,
          keyAfter: positionKey(position.after(move)),
        }));
      yield void common.set(key, replies);
    }
    return common;
  }

  /** Gives the keys of all positions that have been wanted, the earliest first. */
  private *noteWanted({ chapters }: Repertoire): Work<number[]> {
    const moves = chapters.reduce((sum, { size }) => sum + size, 0);
    // Start afresh now and then, or positions that existed only during typing would accumulate.
    if (this.wanted.numbers.size > NODES_PER_STEP + moves) this.wanted = new WantedPositions();
    for (const chapter of chapters) yield* this.wanted.addFrom(chapter);
    return [...this.wanted.numbers.keys()];
  }

  private *repliesInBlocks(
    blocks: readonly SelectedBlock[],
    { places }: Repertoire,
    wanted: readonly number[],
  ): Work<Replies> {
    this.blocks = sameOrNew(blocks, this.blocks);
    const { replies, keys } = this.wanted.countedInBlocks(this.blocks);
    for (const key of blocks.length > 0 ? wanted : []) {
      const place = !keys.has(key) && places.firstPlaceOf(key);
      if (!place) continue;
      yield* replies.addInBlocks(blocks, place.chapter.positionAfter(place.node));
      keys.add(key);
    }
    return replies;
  }

  private *repliesIn(
    selected: SelectedTable,
    { places }: Repertoire,
    wanted: readonly number[],
  ): Work<Replies> {
    const { table, flags } = selected;
    const entry = this.wanted.countedIn(table);
    const { known } = entry;
    // Count again if the flags have changed, as they do when another file gains a more complete copy of a game.
    const { replies, positions } =
      known && areSame(known.flags, flags) ? known : { replies: new Replies(), positions: 0 };
    // Cleared while counting, so that a cancelled count is not reused.
    entry.known = undefined;
    const missing = wanted.length - positions > MOST_SEARCHED ? undefined : wanted.slice(positions);
    // A position that has left the repertoire again has no board to search for.
    const sought = missing?.flatMap((key) => places.firstPlaceOf(key) ?? []);
    if (sought && sought.length === missing?.length) {
      for (const { chapter, node } of sought) yield replies.addAt(selected, ...searchAt(chapter, node));
    } else {
      const isMissing = (key: number): boolean => (this.wanted.numbers.get(key) ?? -1) >= positions;
      yield* replies.add(selected, this.side, isMissing);
    }
    entry.known = { flags, replies, positions: wanted.length };
    return replies;
  }
}

/** One for all the tables, since it remembers what the index has for the next of them. */
const searchAt = memo((chapter: Chapter, node: number) => {
  const position = chapter.positionAfter(node);
  return [positionKey(position), new PatternSearch(patternOf(position))] as const;
});

function gapDetails(place: ChapterPlace, missing: readonly CommonReply[]): Details {
  const position = place.chapter.positionAfter(place.node);
  const names = missing.map(({ move }) => writeNumberedSan(position, move));
  const described = missing.map(({ games, share }, at) =>
    t('{0} ({1}%, {2} games)', names[at], Math.round(100 * share), games),
  );
  return {
    message: t('The repertoire has no answer here to {0}', described.join(', ')),
    related: [],
    additions: missing.map(({ move }, at) => ({ title: t('Add {0}', names[at]), move, places: [place] })),
  };
}

/** A reply that is written down, as the fix for a gap leaves it, is still a gap until it has an answer. */
function unansweredAt(place: ChapterPlace): ChapterFinding {
  const details = (): Details => ({
    message: t('{0} is often played, and has no answer yet', nameOfMove(place)),
    related: [],
    additions: [],
  });
  return { place, code: 'unanswered-reply', severity: 'information', details };
}

/**
 * Reports each position with unanswered common replies, on the move leading to it, and each common reply that ends its
 * line.
 */
export function gapFindings({ places }: Repertoire, common: CommonReplies): ChapterFinding[] {
  const answersSome = ({ chapter, node }: ChapterPlace): boolean =>
    chapter.childrenOf(node).some((child) => places.goesOnFrom(chapter.keys[child]));
  return [...common].flatMap(([key, replies]): ChapterFinding[] => {
    const open = replies.filter(({ keyAfter }) => !places.goesOnFrom(keyAfter));
    const place = open.length > 0 && places.firstPlaceOf(key, answersSome);
    if (!place) return [];
    const unanswered = open.flatMap(({ keyAfter }) => places.firstPlaceOf(keyAfter) ?? []).map(unansweredAt);
    const missing = open.filter(({ keyAfter }) => !places.holds(keyAfter));
    if (missing.length === 0) return unanswered;
    const { chapter, node } = place;
    const shownAt = node === ROOT ? { chapter, node: chapter.firstChildOf(ROOT) } : place;
    const details = (): Details => gapDetails(place, missing);
    return [{ place: shownAt, code: 'repertoire-gap', severity: 'information', details }, ...unanswered];
  });
}
