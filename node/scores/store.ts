// Each high score is a small file of its own, written by a rename and never changed. So no lock is needed, a kill loses
// at most the score being written, and two games cannot overwrite each other.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { SnakeGame } from '../../core/games/snake/game';
import type { HighScore, HighScores } from '../../core/games/snake/highScores';
import { TOP_LEVEL } from '../../core/games/snake/settings';
import { t } from '../../core/text/l10n';
import { AtomicFile } from '../files/atomicFile';
import { errorCode, messageOf } from '../files/failure';
import { scoreFolder } from './folder';

const FORMAT_VERSION = 1;
const TABLE_LENGTH = 10;
const DATE = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

interface StoredScore extends HighScore {
  /** Identifies a game that can be stopped and resumed, so that only its best score is kept. */
  readonly game?: string;
}

interface ScoreFile extends StoredScore {
  readonly path: string;
}

/** Another game may remove a file between our seeing it and using it. */
function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT';
}

function parsed(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) > 0;
}

function readEntry(path: string, warnings: string[]): ScoreFile | undefined {
  try {
    const { version, level, score, date, game } = parsed(readFileSync(path, 'utf8'));
    const isDated = typeof date === 'string' && DATE.test(date);
    if (version === FORMAT_VERSION && isCount(level) && level <= TOP_LEVEL && isCount(score) && isDated) {
      return { level, score, date, game: typeof game === 'string' ? game : undefined, path };
    }
    if (isCount(version) && version > FORMAT_VERSION) {
      warnings.push(t('The high score in {0} is from a newer Scoresheet, and is left out', path));
    } else {
      const aside = `${path}.${randomUUID().slice(0, 8)}.damaged`;
      renameSync(path, aside);
      warnings.push(t('A high-score file was damaged. It is kept as {0}', aside));
    }
  } catch (error) {
    if (!isMissing(error)) warnings.push(t('The high scores could not be read: {0}', messageOf(error)));
  }
  return undefined;
}

/** The best first, and of equal scores the earliest. Every reader sorts alike. */
function readTables(folder: string, warnings: string[]): ScoreFile[][] {
  let names: string[] = [];
  try {
    names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  } catch (error) {
    if (!isMissing(error)) warnings.push(t('The high scores could not be read: {0}', messageOf(error)));
  }
  const entries = names.sort().flatMap((name) => readEntry(join(folder, name), warnings) ?? []);
  entries.sort((a, b) => b.score - a.score || Date.parse(a.date) - Date.parse(b.date));
  const bests = entries.filter(
    ({ game }, i) => !game || i === entries.findIndex((each) => each.game === game),
  );
  return Array.from({ length: TOP_LEVEL }, (_, i) => bests.filter(({ level }) => level === i + 1));
}

/** Returns the file that holds the game's best score. */
function add(folder: string, entry: StoredScore, warnings: string[]): string {
  const earlier = readTables(folder, warnings)[entry.level - 1].find(
    ({ game }) => game && game === entry.game,
  );
  if (earlier && earlier.score >= entry.score) return earlier.path;
  const path = join(folder, `${randomUUID()}.json`);
  try {
    mkdirSync(folder, { recursive: true });
    new AtomicFile(path).replaceWith(`${JSON.stringify({ version: FORMAT_VERSION, ...entry })}\n`);
    if (earlier) rmSync(earlier.path, { force: true });
    // A score that ten others beat can never come back, whatever another game is adding meanwhile.
    for (const beaten of readTables(folder, warnings)[entry.level - 1].slice(TABLE_LENGTH)) {
      rmSync(beaten.path, { force: true });
    }
  } catch (error) {
    warnings.push(t('The high score could not be saved: {0}', messageOf(error)));
  }
  return path;
}

/**
 * The tables, with the score of a game that has just stopped, if it counts. Of the scores that are given the same
 * `game`, only the best is kept. Never throws.
 */
export function highScores(stopped?: SnakeGame, game?: string): HighScores {
  const folder = scoreFolder();
  const warnings: string[] = [];
  let added: string | undefined;
  if (stopped?.settings.mode === 'auto' && stopped.snake.score > 0) {
    const entry = {
      level: stopped.settings.level,
      score: stopped.snake.score,
      date: new Date().toISOString(),
      game,
    };
    added = add(folder, entry, warnings);
  }
  const tables = readTables(folder, warnings).map((table) => table.slice(0, TABLE_LENGTH));
  const place = Math.max(...tables.map((table) => table.findIndex(({ path }) => path === added)));
  return {
    tables: tables.map((table) => table.map(({ level, score, date }) => ({ level, score, date }))),
    rank: place < 0 ? undefined : place + 1,
    warnings: [...new Set(warnings)],
  };
}
