// The TimeControl tag: `300`, `180+2`, `40/7200:20/3600:900+30`.

interface Period {
  /** Infinity for the rest of the game. */
  readonly moves: number;
  readonly seconds: number;
  readonly increment: number;
}

/** In seconds. */
export interface TimeControl {
  readonly start: number;
  /** What a player is given for completing the move with that number. */
  bonusAfter(moveNumber: number): { readonly increment: number; readonly period: number };
}

const PERIOD = /^(?:([1-9]\d{0,3})\/)?(\d{1,8}(?:\.\d{1,3})?)(?:\+(\d{1,6}(?:\.\d{1,3})?))?$/;
const MOST_PERIODS = 10;

function readPeriod(field: string): Period | undefined {
  const [, moves = 'Infinity', seconds, increment = '0'] = PERIOD.exec(field) ?? [];
  return seconds
    ? { moves: Number(moves), seconds: Number(seconds), increment: Number(increment) }
    : undefined;
}

/** Nothing for a game with no clock, a sandglass, or a value that does not read. */
export function readTimeControl(value: string): TimeControl | undefined {
  const periods = value.replace(/\s/g, '').split(':', MOST_PERIODS).map(readPeriod);
  if (!periods.every((period) => period !== undefined)) return undefined;
  return {
    start: periods[0].seconds,
    bonusAfter(moveNumber) {
      let at = 0;
      let left = moveNumber;
      while (at + 1 < periods.length && left > periods[at].moves) left -= periods[at++].moves;
      // The last period is repeated as often as needed.
      const { moves, increment } = periods[at];
      return { increment, period: left % moves === 0 ? (periods.at(at + 1) ?? periods[at]).seconds : 0 };
    },
  };
}
