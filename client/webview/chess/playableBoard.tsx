import type { VNode } from 'preact';
import type { ChessScene } from '../../../core/chess/steps/scene';
import { Board } from './board';
import type { BoardMarks } from './marks';
import type { MoveMaker } from './moveMaker';
import { PromotionPicker } from './promotion';
import { cellOf, pieceOn } from './squares';

interface PlayableBoardProps extends Pick<BoardMarks, 'flipped' | 'faults' | 'shapes'> {
  readonly moves: MoveMaker;
  readonly scene: ChessScene;
  readonly help: string;
}

/** A position on which moves are made. */
export function PlayableBoard({ moves, help, ...given }: PlayableBoardProps): VNode {
  const { selected, promotion, sketchpad, owner } = moves;
  const shapes = [...given.shapes, ...(sketchpad?.shapes ?? [])];
  const marks = { ...given, shapes, selected, targets: moves.targetsOf(selected) };
  return (
    <Board slides marks={marks} help={help} controls={moves} input={owner.canEdit ? moves : undefined}>
      {promotion && (
        <PromotionPicker
          cell={cellOf(promotion.to, given.flipped)}
          isWhite={pieceOn(given.scene.fen, promotion.from) === 'P'}
          onChoose={(role) => moves.promote(role)}
        />
      )}
    </Board>
  );
}
