import type { SmallGameScene } from '../../../core/games/languages';
import type { Step } from '../../../core/language/contract';
import type { Playback } from '../../stepper';
import { pictureLines, smallestWindow } from './picture';

export function snakePlayback(start: Step<SmallGameScene>, stepsPerSecond: number): Playback {
  return {
    firstIndex: 0,
    lastIndex: start.lastIndex,
    stepsPerSecond,
    smallestWindow: smallestWindow(),
    linesAt(index, window) {
      const step = start.seek(index);
      const scene = step.scene();
      return scene.kind === 'snake' ? [...pictureLines(scene, window), step.sentence()] : [];
    },
  };
}
