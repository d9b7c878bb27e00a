import { t } from '@vscode/l10n';
import type { Ref, VNode } from 'preact';
import type { SnakeScene } from '../../../../core/games/snake/scene';
import { GridPicture } from '../gridPicture';
import { modeNames } from './menu';
import './snake.css';

export interface SnakeStatus {
  readonly isPlaying?: boolean;
  readonly secondsLeft?: number;
  /** Across the field. */
  readonly splash?: string;
  /** Below it. */
  readonly prompt?: string;
  readonly menu?: VNode;
}

/** The field, with the score above it. */
export function SnakeStage(props: SnakeStatus & { scene: SnakeScene; stageRef: Ref<HTMLDivElement> }): VNode {
  const { scene, stageRef, isPlaying, secondsLeft, splash, prompt, menu } = props;
  const { score, rivalScore, lives, level, settings } = scene;
  return (
    <div
      class={isPlaying ? 'snake-stage playing' : 'snake-stage'}
      role="application"
      aria-label={t('Snake')}
      tabIndex={0}
      data-mode={settings.mode}
      ref={stageRef}
    >
      <div class="scores">
        <strong class="score">{t('Score: {0}', score)}</strong>
        <strong class="extra">
          {rivalScore !== undefined && t('Rival: {0}', rivalScore)}
          {lives !== undefined && t('Lives: {0}', lives)}
          {secondsLeft !== undefined && t('Time: {0}', secondsLeft)}
        </strong>
        <span class="quiet">
          {!scene.isBlank && t('{0}, level {1}', modeNames()[settings.mode][0], level)}
        </span>
      </div>
      <GridPicture grid={scene.grid} description={t('Score: {0}', score)}>
        <p class="splash" role="status">
          {splash}
        </p>
        {menu}
      </GridPicture>
      <div class="prompt quiet">{prompt}</div>
    </div>
  );
}
