import type { DroidsScene } from '../../../core/games/droids/scene';
import type { FrameOf } from '../../../core/language/frame';
import { prefersReducedMotion } from '../dom';
import type { Player } from '../player';
import type { View, ViewParts } from '../view';
import { isForControl } from './fields';
import { GridPicture } from './gridPicture';
import { AutoPlayer } from './playback';

const TICKS_PER_SECOND = 4;
const LONGEST_GLIDE_MILLISECONDS = 220;

export class DroidsView implements View<DroidsScene> {
  private readonly playback: AutoPlayer;
  private index = 0;
  private glide = 0;

  constructor(player: Player) {
    this.playback = new AutoPlayer(player, 'droids');
  }

  render({ scene, caption }: FrameOf<DroidsScene>): ViewParts {
    return {
      stage: <GridPicture grid={scene.grid} description={caption} glideMilliseconds={this.glide} />,
      tools: this.playback.tools(),
      details: (
        <div class="details">
          {this.playback.slider()}
          <div class="quiet">
            {scene.notes.map((note) => (
              <p>{note}</p>
            ))}
          </div>
        </div>
      ),
    };
  }

  onFrame(frame: FrameOf<DroidsScene>): void {
    this.playback.onFrame(frame, TICKS_PER_SECOND);
    // Across several ticks, a glide would pass over squares where the robot never was.
    const glides = Math.abs(frame.index - this.index) <= 1 && !prefersReducedMotion();
    this.glide = glides ? Math.min(LONGEST_GLIDE_MILLISECONDS, this.playback.stepMilliseconds) : 0;
    this.index = frame.index;
  }

  onHide(): void {
    this.playback.reset();
  }

  onInterrupt(): void {
    this.playback.pause();
  }

  onKey(event: KeyboardEvent): boolean {
    return !isForControl(event) && this.playback.onKey(event);
  }
}
