// A record played out, as far as it is valid.
import type { Options, Problem } from '../../language/contract';
import { t } from '../../text/l10n';
import { countLeading } from '../../text/search';
import { RecordReader } from '../grid/record';
import { Rewinder } from '../grid/rewinder';
import { SnakeGame } from './game';
import { readRecord, type Stretch, type SnakeRecord } from './reader';

const MOST_COPIES = 128;

export class SnakeReplay {
  readonly record: SnakeRecord;
  readonly problems: readonly Problem[];
  readonly lastTick: number;
  /** The runs of which at least one tick was played. */
  readonly played: readonly Stretch[];
  /** The text holds nothing but what was played. */
  readonly isWhole: boolean;
  private readonly rewinder: Rewinder<SnakeGame>;

  constructor(
    readonly text: string,
    options: Options,
  ) {
    const reader = new RecordReader(text, options);
    const { settings, runs } = (this.record = readRecord(reader));
    const advance = (game: SnakeGame): void => game.play(this.runOf(game.tick + 1).direction);
    this.rewinder = new Rewinder(new SnakeGame(settings), advance, runs.at(-1)?.lastTick ?? 0, MOST_COPIES);
    const lastTick = (this.lastTick = this.playAll(reader));
    this.played = runs.filter(({ firstTick }) => firstTick <= lastTick);
    this.isWhole = reader.isSound && !reader.problems.hasError;
    this.problems = reader.problems.toArray();
  }

  at(tick: number): SnakeGame {
    return this.rewinder.at(tick);
  }

  /** Ticks count from 1. */
  runOf(tick: number): Stretch {
    const { runs } = this.record;
    return runs[countLeading(runs.length, (i) => runs[i].lastTick < tick)];
  }

  /** Gives the last valid tick. */
  private playAll(reader: RecordReader): number {
    let tick = 0;
    for (const run of this.record.runs) {
      for (; tick < run.lastTick; tick++) {
        const { ending, snake } = this.at(tick);
        if (!ending && !snake.wouldReverse(run.direction)) continue;
        reader.invalidMove(
          run,
          ending ? t('the game ended at tick {0}', tick) : t('the snake cannot reverse'),
        );
        return tick;
      }
    }
    return tick;
  }
}
