// One version of a game that is being edited. It is read without the variations that are known to be sound.
import type { Options, Problem } from '../../../language/contract';
import { ProblemList } from '../../../language/problems';
import { touches, type Span } from '../../../text/edits';
import { memo } from '../../../work/memo';
import { playGame, type PgnGame, type Readings, type VariationTest } from '../game';
import { isSurelyEnglish } from '../play/alphabet';
import { findProblems, problemsOf } from '../problems/problems';
import { isAbridged, type GameText } from '../syntax/games';
import { bracketsOf, type Line } from '../syntax/lines';
import type { Abridger, SoundVariation } from '../syntax/soundVariation';
import { readWhole } from '../syntax/wholeText';
import { KnownVariations } from './knownVariations';
import { isPlayedAs, learnFrom, misfitsIn } from './soundness';

const memoryOf = memo<[object], { known: KnownVariations }>(() => ({ known: new KnownVariations() }));

const isNever: VariationTest = () => false;

/** Passes over all that is known to be sound. Enough to find where games start and end, for which no move is played. */
export function syntaxAbridger(text: string, lineage: object): Abridger {
  return memoryOf(lineage).known.carriedTo(text).abridger(isNever);
}

export class LongGame implements Readings {
  /** Those of the whole game. */
  readonly problems: readonly Problem[];
  readonly span: Span;
  private latest: PgnGame;
  private knownWhole?: PgnGame;
  private wholeProblems?: readonly Problem[];

  /** Nothing unless the text holds one game. `lineage` is the same object for every version of the text. */
  static read(text: string, options: Options, lineage: object): LongGame | undefined {
    const memory = memoryOf(lineage);
    const known = memory.known.carriedTo(text);
    const { sources, strays } = readWhole(text, known.abridger(isNever));
    if (sources.length !== 1) return undefined;
    const game = new LongGame(text, options, known, sources[0], strays);
    memory.known = known;
    return game;
  }

  private constructor(
    private readonly text: string,
    private readonly options: Options,
    private readonly known: KnownVariations,
    source: GameText,
    readonly strays: readonly Problem[],
  ) {
    this.span = { start: source.start, end: source.end };
    const game = (this.latest = this.settled(isNever, source));
    const list = new ProblemList();
    const faults: number[] = [];
    findProblems(game, options, list, ({ start }) => faults.push(start));
    if (game.alphabet === 'english') learnFrom(game, faults, known);
    const problems = list.toArray();
    this.problems = game === this.knownWhole ? problems : problems.map((each, at) => this.fixable(each, at));
  }

  whole(): PgnGame {
    return (this.knownWhole ??= playGame(this.text, readWhole(this.text).sources[0], this));
  }

  abridged(isRead: VariationTest): PgnGame {
    return this.settled(isRead);
  }

  soundVariationOf(line: Line): SoundVariation | undefined {
    if (line.unread) return line.unread.variation;
    const variation = line.open && this.known.at(line.open.start);
    return variation && isPlayedAs(line, variation) ? variation : undefined;
  }

  /** A reading that has all the variations that touch a span. As a rule the last one will do. */
  around(span: Span): PgnGame {
    const isMissing = (line: Line): boolean => line.unread !== undefined && touches(bracketsOf(line), span);
    if (this.latest.lines.some(isMissing)) this.latest = this.abridged((each) => touches(each, span));
    return this.latest;
  }

  /** Reads the game until all that it passes over is played from the position in which that was found sound. */
  private settled(isRead: VariationTest, firstTry?: GameText): PgnGame {
    const { text } = this;
    const moved = new Set<number>();
    const abridger = this.known.abridger((span, each) => moved.has(span.start) || isRead(span, each));
    const read = (): GameText => readWhole(text, abridger).sources[0];
    for (let source = firstTry ?? read(); ; source = read()) {
      // The size of what is passed over is only estimated.
      if (source.refusal) return this.whole();
      if (!isAbridged(source)) return (this.knownWhole ??= playGame(text, source, this));
      const game = playGame(text, source, this);
      if (!isSurelyEnglish(text, game)) return this.whole();
      const misfits = misfitsIn(game);
      if (misfits.length === 0) return game;
      for (const open of misfits) moved.add(open);
    }
  }

  /** A fix may rewrite any part of the game, so it is that of the same problem in the whole. */
  private fixable(problem: Problem, index: number): Problem {
    if (!problem.fixes) return problem;
    const inWhole = (): Problem => (this.wholeProblems ??= problemsOf(this.whole(), this.options))[index];
    return { ...problem, fixes: () => inWhole().fixes?.() ?? [] };
  }
}
