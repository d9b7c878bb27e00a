// A record played out, as far as it is valid.
import type { Options, Problem } from '../../language/contract';
import { t } from '../../text/l10n';
import { countLeading } from '../../text/search';
import { RecordReader } from '../grid/record';
import { Rewinder } from '../grid/rewinder';
import { SnakeGame } from './game';
import { readRecord, type RepeatedMove, type SnakeRecord } from './reader';

const MOST_COPIES = 128;

export class SnakeReplay {
  readonly record: SnakeRecord;
  readonly problems: readonly Problem[];
  readonly lastTick: number;
  /** The moves of which at least one tick was played. */
  readonly played: readonly RepeatedMove[];
  /** The text holds nothing but what was played. */
  readonly isWhole: boolean;
  private readonly rewinder: Rewinder<SnakeGame>;

  constructor(
    readonly text: string,
    options: Options,
  ) {
    const reader = new RecordReader(text, options);
    const { settings, moves } = (this.record = readRecord(reader));
    const advance = (game: SnakeGame): void => game.play(this.moveAt(game.tick + 1).direction);
    this.rewinder = new Rewinder(new SnakeGame(settings), advance, moves.at(-1)?.lastTick ?? 0, MOST_COPIES);
    const lastTick = (this.lastTick = this.playAll(reader));
    this.played = moves.filter(({ firstTick }) => firstTick <= lastTick);
    this.isWhole = reader.isSound && !reader.problems.hasError;
    this.problems = reader.problems.toArray();
  }

  at(tick: number): SnakeGame {
    return this.rewinder.at(tick);
  }

  /** Ticks count from 1. */
  moveAt(tick: number): RepeatedMove {
    const { moves } = this.record;
    return moves[countLeading(moves.length, (i) => moves[i].lastTick < tick)];
  }

  /** Gives the last valid tick. */
  private playAll(reader: RecordReader): number {
    let tick = 0;
    for (const move of this.record.moves) {
      for (; tick < move.lastTick; tick++) {
        const { ending, snake } = this.at(tick);
        if (!ending && !snake.wouldReverse(move.direction)) continue;
        reader.invalidMove(
          move,
          ending ? t('the game ended at tick {0}', tick) : t('the snake cannot reverse'),
        );
        return tick;
      }
    }
    return tick;
  }
}
