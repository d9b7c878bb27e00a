// The commands of a node's comments as values: its clock, its evaluation and its arrows.
import { clocksOf } from '../core/chess/pgn/clocks';
import { commandsIn, type CommentCommand } from '../core/chess/pgn/comments';
import { addToComments, commentBodies, rewriteComment, without } from '../core/chess/pgn/edit/comments';
import { scoreAmong } from '../core/chess/pgn/evaluations';
import { shapesIn, writeShape } from '../core/chess/pgn/shapes';
import { plyOf } from '../core/chess/rules/san';
import type { Shape } from '../core/chess/steps/scene';
import { GameTree, MoveNode, type TreeNode } from '../core/chess/tree/gameTree';
import { applyEdits, replacement } from '../core/text/edits';
import type { Arrow, ArrowColour, Evaluation } from './tree';

const COLOURS: readonly ArrowColour[] = ['green', 'red', 'blue', 'yellow', 'orange', 'cyan'];
const SQUARE = /^[a-h][1-8]$/;
/** As much as reads back. */
const MOST_SECONDS = 10_000 * 3600;
const LARGEST_SCORE = 999_999;

function commandsOf(node: TreeNode): CommentCommand[] {
  return node.comments.flatMap(commandsIn);
}

/** Writes the text in place of the first command of those names, and removes the others. */
function replaceCommands(node: TreeNode, names: readonly string[], text: string): void {
  const held = commentBodies(node).map((body) => ({
    body,
    commands: commandsIn(body).filter(({ name }) => names.includes(name)),
  }));
  const first = text === '' ? undefined : held.flatMap(({ commands }) => commands).at(0);
  // From the end, so that the places of the others hold.
  for (const [index, { body, commands }] of [...held.entries()].reverse()) {
    const rewritten = commands.reduceRight(
      (rest, command) =>
        command === first ? applyEdits(rest, [replacement(command, text)]) : without(rest, command),
      body,
    );
    if (rewritten !== body) rewriteComment(node, index, rewritten);
  }
  if (text !== '' && !first) addToComments(node, text);
}

export function clockOf(node: TreeNode): number | undefined {
  const own = commandsOf(node).filter(({ name }) => name === 'clk');
  if (!own.some(({ value }) => /^\d+:\d+$/.test(value))) return clocksOf([own], '', 0)[0];
  // Whether `1:30` has hours or seconds is told by the time control and the earlier clocks.
  const line: CommentCommand[][] = [];
  let game = node;
  for (; game instanceof MoveNode; game = game.parent) line.push(commandsOf(game));
  const timeControl = game instanceof GameTree ? (game.tags.TimeControl ?? '') : '';
  return clocksOf(line.length > 0 ? line.reverse() : [own], timeControl, plyOf(game.copyPosition())).at(-1);
}

function writeClock(seconds: number): string {
  if (typeof seconds !== 'number' || !(seconds >= 0 && seconds < MOST_SECONDS))
    throw new RangeError(`A clock is a number of seconds, not ${String(seconds)}`);
  const milliseconds = Math.round(1000 * seconds);
  const whole = Math.floor(milliseconds / 1000);
  const fields = [Math.floor(whole / 60) % 60, whole % 60].map((field) => String(field).padStart(2, '0'));
  return `[%clk ${Math.floor(whole / 3600)}:${fields.join(':')}${String((milliseconds % 1000) / 1000).slice(1)}]`;
}

export function setClock(node: TreeNode, seconds: number | null | undefined): void {
  replaceCommands(node, ['clk'], seconds === undefined || seconds === null ? '' : writeClock(seconds));
}

export function evaluationOf(node: TreeNode): Evaluation | undefined {
  const score = scoreAmong(commandsOf(node));
  return score && Object.freeze('mate' in score ? { mate: score.mate } : { pawns: score.pawns });
}

function writeEvaluation({ pawns, mate }: Evaluation): string {
  const isInRange = (number: unknown): number is number =>
    typeof number === 'number' && Math.abs(number) <= LARGEST_SCORE;
  if (pawns === undefined && isInRange(mate) && Number.isInteger(mate)) return `[%eval #${mate}]`;
  if (mate === undefined && isInRange(pawns)) return `[%eval ${Number(pawns.toFixed(2)).toFixed(2)}]`;
  throw new RangeError('An evaluation is like { pawns: 0.35 } or { mate: -2 }');
}

export function setEvaluation(node: TreeNode, evaluation: Evaluation | null | undefined): void {
  replaceCommands(
    node,
    ['eval'],
    evaluation === undefined || evaluation === null ? '' : writeEvaluation(evaluation),
  );
}

/** Frozen, so that changing the list fails rather than does nothing. */
export function arrowsOf(node: TreeNode): readonly Required<Arrow>[] {
  const arrows = commandsOf(node)
    .flatMap(shapesIn)
    .map(({ from, to, colour }) => {
      const name = COLOURS.find((each) => each[0] === colour.toLowerCase()) ?? 'green';
      return Object.freeze({ from, to, colour: name });
    });
  return Object.freeze(arrows);
}

export function shapesOf(arrows: readonly Arrow[]): Shape[] {
  if (!Array.isArray(arrows)) throw new TypeError('Arrows are an array');
  return arrows.map((arrow: Arrow) => {
    const { from, to = from, colour = 'green' } = arrow;
    if (!SQUARE.test(from) || !SQUARE.test(to) || !COLOURS.includes(colour) || 'color' in arrow)
      throw new RangeError(
        `An arrow is like { from: 'e2', to: 'e4', colour: 'red' }. The colours are ${COLOURS.join(', ')}`,
      );
    return { from, to, colour: colour[0].toUpperCase() };
  });
}

export function setArrows(node: TreeNode, arrows: readonly Arrow[] | null | undefined): void {
  const shapes = shapesOf(arrows ?? []);
  const commandFor = (name: string, some: readonly Shape[]): string =>
    some.length > 0 ? `[%${name} ${some.map(writeShape).join(',')}]` : '';
  const rings = shapes.filter(({ from, to }) => from === to);
  const text =
    commandFor('csl', rings) +
    commandFor(
      'cal',
      shapes.filter((shape) => !rings.includes(shape)),
    );
  replaceCommands(node, ['cal', 'csl', 'c_arrow', 'c_highlight'], text);
}
