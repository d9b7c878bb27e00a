// Lists as much of one version of a game as each request needs. Most games are listed whole, and once.
import { touches, type Span } from '../../text/edits';
import { memo } from '../../work/memo';
import type { Readings, VariationTest } from '../pgn/game';
import { PgnStep } from '../pgn/step';
import { isAbridged } from '../pgn/syntax/games';
import type { ChessAnalysis } from '../steps/language';
import { listGame, type ListedGame, type ListedPosition } from './listedGame';
import type { MoveListQuery } from './moveList';
import { isMeasured } from './rows';
import { LONGEST_REACH, stretchOf, type Stretch } from './stretch';

/** A move takes a little more room in the list than in the text, but white space and commands take none. */
const TEXT_PER_REACH = 1.25;

/** So many take about as long as the whole. Whoever asks for more is reading, and not typing. */
const MOST_ABRIDGED = 12;

export class Listings {
  private readonly readings?: Readings;
  private knownWhole?: ListedGame;
  private latest?: ListedGame;
  private abridgedCount = 0;

  constructor(
    private readonly analysis: ChessAnalysis,
    private readonly start: number,
  ) {
    const step = analysis.stepAt(start);
    this.readings = step instanceof PgnStep ? step.game.readings : undefined;
  }

  /** It has the main line and every error, but maybe not the variations. */
  any(): ListedGame {
    return this.latest ?? this.abridged(() => false);
  }

  moveWith(key: number): ListedPosition | undefined {
    const find = ({ moves }: ListedGame): ListedPosition | undefined =>
      moves.find((each) => each.key === key);
    return find(this.any()) ?? find(this.whole());
  }

  /** `offset` is where the move at the cursor is written. */
  stretch(offset: number, query: MoveListQuery): Stretch {
    const reach = TEXT_PER_REACH * Math.min(query.reach, LONGEST_REACH);
    const wanted: Span[] = [{ start: offset - reach, end: offset + reach }];
    const isRead: VariationTest = (span, variation) =>
      !isMeasured(variation) || wanted.some((each) => touches(each, span));
    for (;;) {
      const stretch = stretchOf(this.knownWhole ?? this.abridged(isRead), offset, query);
      if (!('lacks' in stretch)) return stretch;
      for (const span of stretch.lacks) wanted.push(span);
    }
  }

  private whole(): ListedGame {
    return (this.latest = this.knownWhole ??= listGame(this.analysis, this.start, this.readings?.whole()));
  }

  private abridged(isRead: VariationTest): ListedGame {
    const reading = this.abridgedCount++ < MOST_ABRIDGED ? this.readings?.abridged(isRead) : undefined;
    if (!reading || !isAbridged(reading)) return this.whole();
    return (this.latest = listGame(this.analysis, this.start, reading));
  }
}

/** `start` is where the game starts. */
export const listingsOf = memo((analysis: ChessAnalysis, start: number) => new Listings(analysis, start));
