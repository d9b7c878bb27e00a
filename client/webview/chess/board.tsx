// The one component around the imperative chessboard.
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BoardPicture, type MoveInput } from './boardPicture';
import type { BoardMarks } from './marks';
import './chess.css';

export const FLIP_ICON = 'M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3';

interface BoardProps {
  readonly marks: BoardMarks;
  readonly slides: boolean;
  /** Laid over the squares. */
  readonly children: ComponentChildren;
  /** This one and those below are read once, when the board appears. */
  readonly input?: MoveInput;
  readonly pictureRef?: RefObject<BoardPicture | null>;
  listen(frame: HTMLElement): void;
}

export function Board({ marks, slides, children, input, pictureRef, listen }: BoardProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const ownRef = useRef<BoardPicture | null>(null);
  const picture = pictureRef ?? ownRef;
  const { scene, flipped } = marks;
  useLayoutEffect(() => {
    if (!frame.current) return undefined;
    picture.current = new BoardPicture(frame.current.children[0] as HTMLElement, flipped, input);
    listen(frame.current);
    return () => {
      picture.current?.destroy();
      picture.current = null;
    };
  }, []);
  // Only for a new scene, so that a piece stays where it was dropped until the text answers.
  useLayoutEffect(() => picture.current?.show(scene.fen, flipped, slides), [scene, flipped]);
  useLayoutEffect(() => picture.current?.showMarks(marks));
  return (
    <div class="board-frame" ref={frame}>
      <div aria-hidden="true" />
      {children}
    </div>
  );
}
