// The time left after each move, from `[%clk]`, or else worked out from `[%emt]` and the time control.
import { moveNumberAt } from '../rules/san';
import type { CommentCommand } from './comments';
import { readTimeControl } from './tags/timeControl';

const DURATION = /^(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,6}(?:\.\d{1,6})?)$/;
/** Hours and minutes, or minutes and seconds. */
const TWO_FIELDS = /^\d+:\d+$/;
const MINUTE = 60;
const HOUR = 3600;

interface PlayerClock {
  left?: number;
  /** What would be left if no time had been used since the clock was last written down. */
  most: number;
  /**
   * An earlier `a:b` value in this time period could only be minutes and seconds, so later ones are read that way too.
   */
  showsSeconds: boolean;
}

function durationOf(
  commands: readonly CommentCommand[],
  name: string,
): { value: string; seconds: number } | undefined {
  const value = commands.find((each) => each.name === name && DURATION.test(each.value))?.value ?? '';
  const [, hours = '0', minutes = '0', seconds] = DURATION.exec(value) ?? [];
  return seconds
    ? { value, seconds: HOUR * Number(hours) + MINUTE * Number(minutes) + Number(seconds) }
    : undefined;
}

export function tellsTime(commands: readonly CommentCommand[]): boolean {
  return commands.some(({ name }) => name === 'clk' || name === 'emt');
}

/**
 * The seconds left after each move. `moves` holds each move's comment commands, from the game's first move on.
 * `firstPly` is that move's half-move, where 0 is White's move 1.
 */
export function clocksOf(
  moves: readonly (readonly CommentCommand[])[],
  timeControl: string,
  firstPly: number,
): (number | undefined)[] {
  const control = readTimeControl(timeControl);
  // A game that starts in the middle does not say what had been used by then.
  const start = moveNumberAt(firstPly) === 1 ? control?.start : undefined;
  const sides = [0, 1].map((): PlayerClock => ({
    left: start,
    most: control?.start ?? 0,
    showsSeconds: !control,
  }));
  const shown: (number | undefined)[] = [];
  let isOverspent = false;
  const all = moves.map((commands, at) => {
    const clock = sides[at % 2];
    const { increment = 0, period = 0 } = control?.bonusAfter(moveNumberAt(firstPly + at)) ?? {};
    const written = durationOf(commands, 'clk');
    const spent = durationOf(commands, 'emt');
    clock.most += increment + period;
    if (period > 0) clock.showsSeconds = false;
    if (written) {
      const isShort = TWO_FIELDS.test(written.value);
      // A clock that shows minutes may round up.
      clock.showsSeconds ||= isShort && MINUTE * written.seconds > clock.most + MINUTE;
      shown[at] =
        clock.left =
        clock.most =
          isShort && !clock.showsSeconds ? MINUTE * written.seconds : written.seconds;
      return clock.left;
    }
    clock.left =
      control && spent && clock.left !== undefined
        ? clock.left - spent.seconds + increment + period
        : undefined;
    if (clock.left === undefined) return undefined;
    // Each time spent may be rounded by a second.
    isOverspent ||= clock.left < -1 - at / 2;
    return Math.max(0, Math.round(1000 * clock.left) / 1000);
  });
  // More time was spent than the tag allows, so it is not the control that the game was played with.
  return isOverspent ? moves.map((_, at) => shown[at]) : all;
}

/**
 * The seconds that each move took: its `[%emt]`, or else what the clock lost. Takes what `clocksOf` takes. A clock says
 * nothing of a side's first move, since some sites only start it then.
 */
export function timesSpent(
  moves: readonly (readonly CommentCommand[])[],
  timeControl: string,
  firstPly: number,
): (number | undefined)[] {
  const control = readTimeControl(timeControl);
  const clocks = clocksOf(moves, timeControl, firstPly);
  const lost = clocks.map((left, at) => {
    const before = at < 2 ? undefined : clocks[at - 2];
    const { increment = 0, period = 0 } = control?.bonusAfter(moveNumberAt(firstPly + at)) ?? {};
    return left === undefined || before === undefined ? undefined : before + increment + period - left;
  });
  // A clock that gains time has an increment, and only the tag could say how large.
  const isIncrementUnknown = !control && lost.some((seconds = 0) => seconds < 0);
  return moves.map((commands, at) => {
    const seconds = isIncrementUnknown ? undefined : lost[at];
    // A clock may round by a second. A larger gain is time that was given.
    const isKnown = seconds !== undefined && seconds >= -1;
    return (
      durationOf(commands, 'emt')?.seconds ??
      (isKnown ? Math.max(0, Math.round(10 * seconds) / 10) : undefined)
    );
  });
}

/** `1:29:05`, `04:58` or `00:09.4`. */
export function showClock(seconds: number): string {
  const tenths = Math.floor(10 * seconds + 1e-6);
  const whole = Math.floor(tenths / 10);
  const fields = [Math.floor(whole / MINUTE) % MINUTE, whole % MINUTE].map((field) =>
    String(field).padStart(2, '0'),
  );
  const hours = whole >= HOUR ? `${Math.floor(whole / HOUR)}:` : '';
  return hours + fields.join(':') + (tenths % 10 > 0 ? `.${tenths % 10}` : '');
}
