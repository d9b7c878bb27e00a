// Makes any number of games that differ, from real ones. Each has the tags and the opening of a real game, and then random
// moves to that game's length. It is bundled and run by large.mjs: node newGames.js GAMES.pgn OUT.pgn COUNT SEED
import { appendFileSync, readFileSync } from 'node:fs';
import { visitPgn } from '../core/chess/pgn/read/reader';
import { STEPS, slides } from '../core/chess/rules/attacks';
import { startPosition } from '../core/chess/rules/fen';
import { canLandOn, fullMove } from '../core/chess/rules/fullRules';
import { NO_MOVE, type Move } from '../core/chess/rules/move';
import { EMPTY, KING, PAWN, forward, roleOf } from '../core/chess/rules/piece';
import { Position } from '../core/chess/rules/position';
import { checkSign, writeBareSan } from '../core/chess/rules/san';
import { OFF_BOARD } from '../core/chess/rules/square';
import { bitOf, squareInWord } from '../core/chess/rules/squareSets';
import type { GameVisitor } from '../core/chess/tree/visitor';

/** In half-moves. A game leaves its model somewhere between these, as games leave the known lines. */
const SHORTEST_OPENING = 8;
const LONGEST_OPENING = 32;
const MOST_TRIES = 2000;
const BYTES_PER_WRITE = 2 ** 20;
const NUMBERS: string[] = [];

interface Model {
  head: string;
  readonly moves: Move[];
  readonly sans: string[];
  plies: number;
  result: string;
}

const [source, target, count, seed] = process.argv.slice(2);
let state = 1 + Number(seed);

function below(limit: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return ((state >>> 16) * limit) >>> 16;
}

/** Text is gathered as bytes, since joining so many short strings takes longer than finding the moves. */
const output = Buffer.alloc(2 * BYTES_PER_WRITE);
let length = 0;

function write(text: string): void {
  for (let at = 0; at < text.length; at++) output[length++] = text.charCodeAt(at);
}

function writeMove(ply: number, san: string, sign: string): void {
  if (ply % 2 === 0) write((NUMBERS[ply / 2] ??= `${ply / 2 + 1}.`));
  write(san);
  write(sign);
  write(ply % 14 === 13 ? '\n' : ' ');
}

function modelReader(): GameVisitor<Model> {
  const model: Model = { head: '', moves: [], sans: [], plies: 0, result: '*' };
  return {
    tag(name, value) {
      if (name !== 'Result' && name !== 'Round') model.head += `[${name} ${JSON.stringify(value)}]\n`;
    },
    move({ move, san }) {
      if (model.moves.length === LONGEST_OPENING) return;
      model.moves.push(move);
      model.sans.push(san);
    },
    end: ({ plies, result }) => Object.assign(model, { plies, result }),
  };
}

const pieces = new Int32Array(64);

function randomMove(position: Position): Move {
  const { board, sets, turn } = position;
  let count = 0;
  for (let half = 0; half < 2; half++) {
    let bits = 0;
    for (let role = PAWN; role <= KING; role++) bits |= sets[2 * (role | turn) + half];
    for (; bits !== 0; bits ^= bitOf(pieces[count++])) pieces[count] = squareInWord(half, bits);
  }
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const from = pieces[below(count)];
    const role = roleOf(board[from]);
    const step = role === PAWN ? forward(turn) + below(3) - 1 : STEPS[role][below(STEPS[role].length)];
    const to = from + step * (slides(role) ? 1 + below(2) : 1);
    if (to & OFF_BOARD || !canLandOn(position, to)) continue;
    const move = fullMove(position, from, to, EMPTY);
    if (move !== NO_MOVE) return move;
  }
  return NO_MOVE;
}

const position = new Position();

function writeGame(model: Model, round: string): void {
  const opening = SHORTEST_OPENING + below(LONGEST_OPENING - SHORTEST_OPENING + 1);
  length += output.write(`${model.head}[Round "${round}"]\n[Result "${model.result}"]\n\n`, length);
  position.copyFrom(startPosition());
  for (let ply = 0; ply < model.plies; ply++) {
    const move = ply < opening ? model.moves[ply] : randomMove(position);
    if (move === NO_MOVE) break;
    const san = ply < opening ? model.sans[ply] : writeBareSan(position, move);
    position.play(move);
    const sign = ply < opening ? '' : checkSign(position);
    // It would contradict the result.
    if (sign === '#') break;
    writeMove(ply, san, sign);
  }
  write(`${model.result}\n\n`);
}

const models = [...visitPgn(readFileSync(source, 'utf8'), {}, modelReader)].filter(
  ({ head, plies }) => plies >= LONGEST_OPENING + 8 && !head.includes('[FEN '),
);
for (let done = 0; done < Number(count); done++) {
  writeGame(models[done % models.length], `${Math.floor(done / models.length) + 1}.${seed}.${done % 97}`);
  if (length < BYTES_PER_WRITE && done + 1 < Number(count)) continue;
  appendFileSync(target, output.subarray(0, length));
  length = 0;
}
