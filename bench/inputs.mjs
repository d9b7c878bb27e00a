// The files that are measured, made from real games in a folder that is removed afterwards.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Chess, SquareSet } from 'chessops';
import { makeBoardFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { MEGABYTE } from './tools.mjs';

const REPERTOIRE_DEPTH = 24;
const BLACK_CHOICES = 3;

export const folder = mkdtempSync(join(tmpdir(), 'scoresheet-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/**
 * @param {string[]} paths
 * @returns {string}
 */
export function gamesIn(paths) {
  return paths
    .map((path) => (path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)))
    .map((bytes) => `${bytes.toString().trim()}\n\n`)
    .join('');
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} copies
 * @returns {string} its path
 */
export function fileOf(name, text, copies = 1) {
  const path = join(folder, name);
  if (!existsSync(path)) for (let copy = 0; copy < copies; copy++) appendFileSync(path, text);
  return path;
}

/**
 * The games, cut short or repeated to about that size.
 * @param {string} games
 * @param {number} megabytes
 * @returns {string}
 */
export function sized(games, megabytes) {
  const length = megabytes * MEGABYTE;
  const enough = games.repeat(Math.ceil(length / games.length));
  const end = enough.indexOf('[Event ', length);
  return end < 0 ? enough : enough.slice(0, end);
}

/**
 * The games' openings merged into one game, with about that many moves in its variations.
 * @param {string} games
 * @param {number} moves
 * @returns {string}
 */
export function repertoireOf(games, moves) {
  const { parsePgn, writePgn } = createRequire(import.meta.url)(resolve('dist/library.js'));
  const [repertoire] = parsePgn('[Event "Repertoire"]\n\n*');
  const nodes = new Set();
  for (const game of parsePgn(sized(games, 4))) {
    let [source, target] = [game, repertoire];
    for (let ply = 0; ply < REPERTOIRE_DEPTH && source.children.length > 0 && !game.tags.FEN; ply++) {
      source = source.children[0];
      target = target.add(source.san);
      nodes.add(target);
    }
    if (nodes.size >= moves) break;
  }
  return writePgn(repertoire);
}

/**
 * A chapter with no conflict: White has one move in each position, and Black up to three. The moves are made up, since
 * too few real games agree with each other for that long.
 * @param {number} moves
 * @returns {string}
 */
export function chapterOf(moves) {
  const { parsePgn, writePgn } = createRequire(import.meta.url)(resolve('dist/library.js'));
  const [chapter] = parsePgn('[Repertoire "White"]\n[Event "Repertoire"]\n\n*');
  const nodes = new Set();
  /** @type {(text: string) => number} */
  const hashOf = (text) => createHash('sha1').update(text).digest().readUInt32LE();
  for (let line = 0; nodes.size < moves; line++) {
    const position = Chess.default();
    for (let ply = 0, node = chapter; ply < REPERTOIRE_DEPTH && !position.isEnd(); ply++) {
      const legal = [...position.allDests()].flatMap(([from, dests]) =>
        [...dests].map((to) => ({ from, to })),
      );
      const reply = ply % 2 === 0 ? 0 : hashOf(`${line} ${ply}`) % BLACK_CHOICES;
      const move = legal[(hashOf(makeBoardFen(position.board)) + reply) % legal.length];
      const promotes = position.board.pawn.has(move.from) && SquareSet.backranks().has(move.to);
      node = node.add(makeSanAndPlay(position, { ...move, promotion: promotes ? 'queen' : undefined }));
      nodes.add(node);
    }
  }
  return writePgn(chapter);
}

/**
 * @param {string} text
 * @returns {string} in the indented layout
 */
export function indented(text) {
  const format = ['dist/scoresheet.js', 'format', '--layout', 'indented', '--language', 'pgn', '-'];
  return execFileSync(process.execPath, format, { input: text, maxBuffer: 2 ** 30 }).toString();
}
