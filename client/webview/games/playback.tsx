// Plays a record by the clock. Like every button, it only moves the text cursor.
import { t } from '@vscode/l10n';
import { createRef, type VNode } from 'preact';
import type { FrameOf } from '../../../core/language/frame';
import { IconButton } from '../buttons';
import type { Player } from '../player';
import { Picker } from './fields';

const SPEEDS = ['0.5', '1', '2', '4', '16', '64', '256'];
const PLAY_ICON = 'M4.5 3v10l8-5z';
const PAUSE_ICON = 'M5.5 3v10M10.5 3v10';
/** A page that was out of sight carries on from where it was. */
const LONGEST_FRAME_MILLISECONDS = 250;

export class AutoPlayer {
  private readonly speed: Picker;
  private readonly sliderRef = createRef<HTMLInputElement>();
  private shown = { index: 0, lastIndex: 0, stepsPerSecond: 1 };
  private askedIndex = 0;
  private unanswered = 0;
  private animation?: number;

  constructor(
    private readonly player: Player,
    game: string,
  ) {
    this.speed = new Picker(
      player,
      `${game}.speed`,
      t('Speed'),
      SPEEDS.map((each) => [each, `×${each}`]),
      '1',
    );
  }

  get stepMilliseconds(): number {
    return 1000 / (this.shown.stepsPerSecond * Number(this.speed.value));
  }

  tools(): VNode[] {
    const isPlaying = this.animation !== undefined;
    return [
      <IconButton
        label={t('Play or pause')}
        icon={isPlaying ? PAUSE_ICON : PLAY_ICON}
        aria-pressed={isPlaying}
        aria-disabled={this.shown.lastIndex === 0}
        onPress={() => this.toggle()}
      />,
      this.speed.select(),
    ];
  }

  slider(): VNode {
    const { index, lastIndex } = this.shown;
    // While it is dragged, it is ahead of the frames.
    const value = this.sliderRef.current?.matches(':active') ? undefined : index;
    return (
      <input
        type="range"
        aria-label={t('Tick')}
        ref={this.sliderRef}
        max={lastIndex}
        value={value}
        onInput={({ currentTarget }) =>
          this.player.navigate({ to: 'index', index: currentTarget.valueAsNumber })
        }
      />
    );
  }

  /** It pauses at the end, and when something else has moved the cursor. */
  onFrame({ index, lastIndex }: FrameOf<unknown>, stepsPerSecond: number): void {
    const isExpected = index === this.askedIndex || (index >= this.shown.index && index < this.askedIndex);
    if (!isExpected || index === lastIndex) this.pause();
    this.shown = { index, lastIndex, stepsPerSecond };
  }

  /** For another game. */
  reset(): void {
    this.pause();
    this.speed.value = '1';
  }

  /** From the start again, if it is at the end. */
  play(): void {
    const { index, lastIndex } = this.shown;
    if (lastIndex === 0 || this.animation !== undefined) return;
    let place = index === lastIndex ? 0 : index + 1;
    let clock = performance.now();
    const advance = (): void => {
      const now = performance.now();
      place += Math.min(now - clock, LONGEST_FRAME_MILLISECONDS) / this.stepMilliseconds;
      clock = now;
      const wanted = Math.min(Math.floor(place), this.shown.lastIndex);
      // One request at a time, so a slow server skips ticks instead of falling behind.
      if (this.unanswered === 0 && wanted !== this.shown.index) this.goTo(wanted);
      this.animation = requestAnimationFrame(advance);
    };
    this.goTo(place);
    this.animation = requestAnimationFrame(advance);
    this.player.redraw();
  }

  pause(): void {
    if (this.animation === undefined) return;
    cancelAnimationFrame(this.animation);
    this.animation = undefined;
    this.player.redraw();
  }

  /** Says whether it used the key. */
  onKey({ key }: KeyboardEvent): boolean {
    if (key === ' ') this.toggle();
    else if (key === '+' || key === '=') this.speed.step(1);
    else if (key === '-') this.speed.step(-1);
    else return false;
    return true;
  }

  private toggle(): void {
    if (this.animation === undefined) this.play();
    else this.pause();
  }

  /** Not through the player, which would take the step for the user's and interrupt the playing. */
  private goTo(index: number): void {
    const { host, uri } = this.player;
    this.askedIndex = index;
    this.unanswered++;
    void host.navigate({ navigation: { to: 'index', index }, uri }).finally(() => this.unanswered--);
  }
}
