import type { VNode } from 'preact';
import type { ChessScene, Shape } from '../../../core/chess/steps/scene';
import { Board } from './board';
import { KeyboardGrid } from './keyboardGrid';
import type { MoveMaker } from './moveMaker';
import { PromotionPicker } from './promotion';
import { cellOf, pieceOn } from './squares';

interface PlayableBoardProps {
  readonly moves: MoveMaker;
  readonly scene: ChessScene;
  readonly flipped: boolean;
  readonly faults?: readonly string[];
  /** To draw besides the scene's own. */
  readonly shapes: readonly Shape[];
  readonly help: string;
}

/** A position on which moves are made. */
export function PlayableBoard({
  moves,
  scene,
  flipped,
  faults = [],
  help,
  ...props
}: PlayableBoardProps): VNode {
  const { selected, promotion, sketchpad } = moves;
  const shapes = [...props.shapes, ...(sketchpad?.shapes ?? [])];
  const marks = { scene, flipped, faults, selected, targets: moves.targetsOf(selected), shapes };
  return (
    <Board
      slides
      marks={marks}
      input={moves.owner.canEdit ? moves : undefined}
      pictureRef={moves.picture}
      listen={(frame) => sketchpad?.watch(frame)}
    >
      <KeyboardGrid
        marks={marks}
        help={help}
        onChoose={(square) => moves.choose(square)}
        onMark={(square, colour) => sketchpad?.mark(square, colour)}
        onCancel={() => moves.release()}
      />
      {promotion && (
        <PromotionPicker
          cell={cellOf(promotion.to, flipped)}
          isWhite={pieceOn(scene.fen, promotion.from) === 'P'}
          onChoose={(role) => moves.promote(role)}
        />
      )}
    </Board>
  );
}
