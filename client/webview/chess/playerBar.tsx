import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ChessScene } from '../../../core/chess/steps/scene';
import { PiecePicture, pieceName } from './pieces';

const POINTS: Readonly<Record<string, { white: string; black: string }>> = {
  '1-0': { white: '1', black: '0' },
  '0-1': { white: '0', black: '1' },
  '1/2-1/2': { white: '½', black: '½' },
};

/** One side's name, captures, score and clock, above or below the board. */
export function PlayerBar({ scene, colour }: { scene: ChessScene; colour: 'white' | 'black' }): VNode {
  const { name, rating, captured, lead, clock } = scene[colour];
  const isToMove = scene.fen.split(' ')[1] === colour[0];
  const taken = t('Taken: {0}', [...captured].map(pieceName).join(', '));
  return (
    <div class={`player-bar ${colour}${isToMove ? ' to-move' : ''}`}>
      <span class="name">{name ?? (colour === 'white' ? t('White') : t('Black'))}</span>
      <span class="rating">{rating}</span>
      <span class="captured" role="img" aria-label={taken}>
        {[...captured].map((letter) => (
          <PiecePicture letter={letter} />
        ))}
      </span>
      <span class="lead">{lead > 0 && `+${lead}`}</span>
      <span class="points">{POINTS[scene.annotations?.result ?? '']?.[colour]}</span>
      <span class="clock">{clock}</span>
    </div>
  );
}
