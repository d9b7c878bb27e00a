// How the costs of `check`, `compare` and `gaps` grow with a repertoire's chapters.
import { fileOf } from './inputs.mjs';
import { row, timedWithMemory } from './tools.mjs';

const CHAPTERS = [2500, 10_000];
const GAMES_COMPARED = 3000;

/**
 * @param {string} games
 * @returns {void}
 */
export function benchChapterCosts(games) {
  const texts = games.split(/(?=\[Event )/, Math.max(...CHAPTERS));
  const own = texts.slice(0, GAMES_COMPARED).map((game) => game.replace(/\[White ".*"\]/, '[White "Me"]'));
  const ownFile = fileOf('own.pgn', own.join(''));
  const all = fileOf('played.pgn', texts.join(''));
  process.env.XDG_CACHE_HOME = `${all}.cache`;
  for (const count of CHAPTERS) {
    const tagged = texts.slice(0, count).map((game) => `[Repertoire "white"]\n${game}`);
    const chapters = fileOf(`${count}-chapters.pgn`, tagged.join(''));
    const chapterWith = (/** @type {string} */ move) =>
      `[Repertoire "white"]\n\n1. e4 e5 2. Nf3 Nc6 3. ${move} *\n\n`;
    const agreeing = fileOf(
      `${count}-agreeing.pgn`,
      chapterWith('Bb5').repeat(count - 1) + chapterWith('Bc4'),
    );
    console.log(`\n${count} chapters that are each a whole game, one run`);
    for (const [name, ...args] of [
      ['check', 'check', chapters],
      ['check, where all but the last agree', 'check', agreeing],
      [`compare, for ${own.length} games`, 'compare', '--repertoire', chapters, '--player', 'Me', ownFile],
      [`gaps, against ${texts.length} games`, 'gaps', '--repertoire', chapters, all],
    ]) {
      const { milliseconds, megabytes } = timedWithMemory([process.execPath, 'dist/scoresheet.js', ...args]);
      row(name, `${milliseconds.toFixed(0)} ms`, `${megabytes.toFixed(0)} MB`);
    }
  }
}
