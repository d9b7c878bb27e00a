// The evaluations and clock times that a game's comments hold.
import { t } from '../../text/l10n';
import { memo } from '../../work/memo';
import { clocksOf, showClock, tellsTime, timesSpent } from '../pgn/clocks';
import { profileAmong, scoreAmong, showWrittenScore, type WrittenScore } from '../pgn/evaluations';
import { symbolOf } from '../pgn/signs';
import { findTag } from '../pgn/syntax/tags';
import { WHITE, opponent } from '../rules/piece';
import { moverAt, writeNumberAt } from '../rules/san';
import { FAULT_SIGNS, type Fault } from '../study/review';
import { chancesOf } from '../engine/score';
import type { ListedGame, ListedPosition } from './listedGame';
import type { GraphPoint, ListedMove, MoveTime, StoredGraphs } from './moveList';

/** In half-moves: twice the longest game that has been played. A graph has no room for more. */
const LONGEST_GRAPH = 1200;
const FAULTS = Object.keys(FAULT_SIGNS) as Fault[];

export const MATE_ON_BOARD: WrittenScore = { mate: 0 };
export const EVEN_CHANCES = 50;

/** White's winning chances in the position with that half-move to play. */
export function chancesIn(score: WrittenScore, ply: number): number {
  if ('pawns' in score) return Math.round(10 * chancesOf({ centipawns: 100 * score.pawns })) / 10;
  const isWhiteWinning = score.mate === 0 ? opponent(moverAt(ply)) === WHITE : score.mate > 0;
  return isWhiteWinning ? 100 : 0;
}

interface LineTimes {
  readonly clocks: readonly (number | undefined)[];
  readonly spent: readonly (number | undefined)[];
}

function timesOf({ tags, start }: ListedGame, line: readonly ListedPosition[]): LineTimes {
  const moves = line.map(({ commands }) => commands);
  const timeControl = findTag(tags, 'TimeControl')?.value ?? '';
  const firstPly = start?.ply ?? 0;
  return { clocks: clocksOf(moves, timeControl, firstPly), spent: timesSpent(moves, timeControl, firstPly) };
}

const mainLineTimes = memo((game: ListedGame) => timesOf(game, game.mainLine));
const profileOf = memo((game: ListedGame) => profileAmong(game.start?.commands ?? []));

function indexOf({ start }: ListedGame, { ply }: ListedPosition): number {
  return ply - (start?.ply ?? 0);
}

function isOnMainLine(game: ListedGame, position: ListedPosition): boolean {
  return position === game.start || game.mainLine[indexOf(game, position) - 1] === position;
}

function scoreOf(game: ListedGame, position: ListedPosition): WrittenScore | undefined {
  const own = scoreAmong(position.commands);
  return own ?? (isOnMainLine(game, position) ? profileOf(game)(indexOf(game, position)) : undefined);
}

function lineTo(position: ListedPosition): ListedPosition[] {
  const line: ListedPosition[] = [];
  for (let each = position; each.previous; each = each.previous) line.push(each);
  return line.reverse();
}

function inWords(seconds: number): string {
  if (seconds < 60) return t('{0} s', seconds);
  return t('{0} min {1} s', Math.floor(seconds / 60), Math.floor(seconds % 60));
}

/** What stands beside a move. */
export function figuresOf(
  game: ListedGame,
  position: ListedPosition,
): Pick<ListedMove, 'evaluation' | 'clock' | 'timeSpent'> {
  const score = scoreOf(game, position);
  const evaluation = score && showWrittenScore(score);
  if (!tellsTime(position.commands)) return { evaluation };
  const times = isOnMainLine(game, position) ? mainLineTimes(game) : timesOf(game, lineTo(position));
  const left = times.clocks[indexOf(game, position) - 1];
  const spent = times.spent[indexOf(game, position) - 1];
  return {
    evaluation,
    clock: left === undefined ? undefined : showClock(left).replace(/^0(?=\d)/, ''),
    timeSpent: spent === undefined ? undefined : inWords(spent),
  };
}

function labelOf({ ply, san, nags }: ListedPosition, fault?: Fault): string {
  return `${writeNumberAt(ply - 1)} ${san}${fault && nags.length > 0 ? symbolOf(FAULT_SIGNS[fault]) : ''}`;
}

function evaluationPoints(game: ListedGame): GraphPoint[] {
  const points: GraphPoint[] = [];
  for (const [at, position] of game.mainLine.entries()) {
    const written = scoreOf(game, position);
    // Programs give no evaluation for the move that mates.
    const score = written ?? (points.length > 0 && position.san.endsWith('#') ? MATE_ON_BOARD : undefined);
    if (!score) continue;
    const chances = chancesIn(score, position.ply);
    const fault = FAULTS.find((each) => position.nags.includes(FAULT_SIGNS[each]));
    const label = `${labelOf(position, fault)}  ${written ? showWrittenScore(written) : ''}`.trim();
    const last = points.at(-1);
    points.push({
      index: at + 1,
      chancesBefore: last?.index === at ? last.chances : chances,
      chances,
      label,
      fault,
    });
  }
  return points;
}

function moveTimes(game: ListedGame): MoveTime[] {
  const { spent } = mainLineTimes(game);
  return game.mainLine.flatMap((position, at) => {
    const seconds = spent[at];
    if (seconds === undefined) return [];
    const label = `${labelOf(position)}  ${inWords(seconds)}`;
    return { index: at + 1, isWhites: moverAt(position.ply - 1) === WHITE, seconds, label };
  });
}

export function storedGraphs(game: ListedGame): StoredGraphs {
  const lastIndex = game.mainLine.length;
  if (lastIndex > LONGEST_GRAPH) return { lastIndex, points: [], times: [] };
  return { lastIndex, points: evaluationPoints(game), times: moveTimes(game) };
}
