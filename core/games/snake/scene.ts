import type { Grid, Stroke, Sprite } from '../grid/scene';
import { COLUMNS, ROWS } from './field';
import type { SnakeGame } from './game';
import { endingText } from './sentences';
import { MANUAL_SECONDS, type SnakeSettings } from './settings';

/** One moment of a game. */
export interface SnakePicture {
  readonly grid: Grid;
  readonly score: number;
  readonly rivalScore?: number;
  readonly lives?: number;
  readonly level: number;
  readonly ticksPerSecond: number;
  /** How the game ended, if it has. */
  readonly verdict?: string;
}

export interface SnakeScene extends SnakePicture {
  readonly kind: 'snake';
  readonly settings: SnakeSettings;
  /** The file names no mode and has no moves. */
  readonly isBlank: boolean;
  /** A letter for every tick so far, if a person can play on from here. */
  readonly resumeFrom?: string;
  readonly timeLimit?: number;
}

export function snakePicture(game: SnakeGame): SnakePicture {
  const { snake, rival, fruit, obstacles, level, ticksPerSecond } = game;
  const lines: Stroke[] = [];
  const sprites: Sprite[] = fruit === undefined ? [] : [{ shape: 'fruit', square: fruit }];
  if (rival) {
    lines.push({ kind: 'rival', squares: rival.body() });
    sprites.push({ shape: 'rivalHead', square: rival.head, heading: rival.heading });
  }
  lines.push({ kind: 'snake', squares: snake.body() });
  sprites.push({ shape: 'head', square: snake.head, heading: game.blocked ?? snake.heading });
  if (game.blocked !== undefined) sprites.push({ shape: 'bump', square: snake.head, heading: game.blocked });
  return {
    grid: { columns: COLUMNS, rows: ROWS, obstacles, lines, sprites },
    score: snake.score,
    rivalScore: rival?.score,
    lives: game.settings.mode === 'crosswall' ? game.lives : undefined,
    level,
    ticksPerSecond,
    verdict: endingText(game),
  };
}

export function snakeScene(game: SnakeGame, isBlank: boolean, resumeFrom: string | undefined): SnakeScene {
  const { settings } = game;
  const timeLimit = settings.mode === 'manual' ? MANUAL_SECONDS : undefined;
  return { kind: 'snake', ...snakePicture(game), settings, isBlank, resumeFrom, timeLimit };
}
