// Steps through any finished game in the whole terminal, by key or by the clock.
import type { Arguments } from './command';
import { STANDARD_INPUT } from './input';
import { stdout } from './io/output';
import { INTERRUPT, findKeyboard, withScreen, type Screen } from './io/screen';
import { drawIfRoom, type Size } from './io/window';

const ANY_WINDOW = { columns: 0, rows: 0 };
const FRAME_MILLISECONDS = 33;
const HOLD_AT_END_MILLISECONDS = 1000;
const SLOWEST = 1 / 4;
const FASTEST = 1024;
const BACK = ['left', 'up', 'p'];
const FORTH = ['right', 'down', 'n', 'return'];

/** The most lines that the stepper adds below the playback's own. */
export const FOOTER_ROWS = 2;

export interface Playback {
  readonly firstIndex: number;
  readonly lastIndex: number;
  /** Without it there is no automatic playback, and Space takes one step. */
  readonly stepsPerSecond?: number;
  /** Includes the footer's rows. */
  readonly smallestWindow?: Size;
  /**
   * Moves toward `index` and returns the index reached. It may stop short, so that keys are handled during a long jump.
   */
  approach?(index: number): number;
  linesAt(index: number, window: Size): string[];
}

export interface StepperExit {
  readonly ending: 'finished' | 'quit' | 'interrupted';
  readonly index: number;
}

function footerLines({ lastIndex, stepsPerSecond }: Playback, index: number, speed: number): string[] {
  if (!stepsPerSecond)
    return [`${index}/${lastIndex}   ←/p previous   →/n next   Home first   End last   q quit`];
  return [`${index}/${lastIndex}  ×${speed}  +/- speed  q quit`, '←/→ step  Home/End  Space play/pause'];
}

function placeAfter(
  key: string,
  place: number,
  { firstIndex, lastIndex, stepsPerSecond }: Playback,
): number | undefined {
  if (key === 'home' || key === 'end') return key === 'home' ? firstIndex : lastIndex;
  if (BACK.includes(key)) return Math.max(firstIndex, Math.floor(place) - 1);
  const isForth = FORTH.includes(key) || (key === 'space' && !stepsPerSecond);
  return isForth ? Math.min(lastIndex, Math.floor(place) + 1) : undefined;
}

/** An animation ends by itself at the last step, unless the viewer has taken over by stepping. */
export async function stepThrough(
  screen: Screen,
  playback: Playback,
  isAnimation: boolean,
): Promise<StepperExit> {
  let place = playback.firstIndex;
  let speed = 1;
  let isPlaying = isAnimation;
  for (let clock = performance.now(); ;) {
    const wanted = Math.floor(place);
    const index = playback.approach?.(wanted) ?? wanted;
    const isShown = drawIfRoom(screen, playback.smallestWindow ?? ANY_WINDOW, () => [
      ...playback.linesAt(index, screen),
      ...footerLines(playback, index, speed).map((line) => stdout.styled('dim', line)),
    ]);
    const isAtEnd = index === playback.lastIndex;
    const isMoving = isPlaying && isShown && !isAtEnd;
    const rate = ((playback.stepsPerSecond ?? 0) * speed) / 1000;
    let timeout = isAtEnd && isPlaying && isAnimation && isShown ? HOLD_AT_END_MILLISECONDS : undefined;
    if (isMoving) timeout = Math.max(FRAME_MILLISECONDS, (wanted + 1 - place) / rate);
    const key = await screen.nextKey(index < wanted ? 0 : timeout);

    const now = performance.now();
    if (isMoving && index === wanted) place = Math.min(playback.lastIndex, place + (now - clock) * rate);
    clock = now;
    if (key === INTERRUPT) return { ending: 'interrupted', index };
    if (key === 'q' || key === 'escape') return { ending: 'quit', index };
    if (key === undefined && isAtEnd) return { ending: 'finished', index };
    if (key === 'space' && playback.stepsPerSecond) isPlaying = !isPlaying;
    if (key === '+' || key === '=') speed = Math.min(FASTEST, speed * 2);
    if (key === '-') speed = Math.max(SLOWEST, speed / 2);
    const jump = placeAfter(key ?? '', place, playback);
    if (jump !== undefined) {
      place = jump;
      isPlaying &&= key === 'end';
    }
  }
}

export function wantsStepper(args: Arguments): boolean {
  return args.has('step') || args.has('animate');
}

/** Returns undefined if there is no terminal. */
export async function stepOnTerminal(
  path: string,
  args: Arguments,
  playback: Playback,
): Promise<StepperExit | undefined> {
  const keyboard = await findKeyboard(path === STANDARD_INPUT);
  return keyboard && withScreen(keyboard, (screen) => stepThrough(screen, playback, args.has('animate')));
}
