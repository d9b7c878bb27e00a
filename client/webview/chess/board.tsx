// The one component around the imperative chessboard.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BoardPicture, type MoveInput } from './boardPicture';
import { KeyboardGrid, type KeyboardGridProps } from './keyboardGrid';
import './chess.css';

export const FLIP_ICON = 'M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3';

interface BoardProps extends KeyboardGridProps {
  readonly slides?: boolean;
  /** Read once, when the board appears. */
  readonly input?: MoveInput;
  /** Laid over the squares. */
  readonly children?: ComponentChildren;
}

export function Board({ marks, help, controls, slides = false, input, children }: BoardProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const picture = useRef<BoardPicture | null>(null);
  const { scene, flipped } = marks;
  useLayoutEffect(() => {
    if (!frame.current) return undefined;
    picture.current = new BoardPicture(frame.current.children[0] as HTMLElement, flipped, input);
    controls.attach(frame.current, picture.current);
    return () => picture.current?.destroy();
  }, []);
  // Only for a new scene, so that a piece stays where it was dropped until the text answers.
  useLayoutEffect(() => picture.current?.show(scene.fen, flipped, slides), [scene, flipped]);
  useLayoutEffect(() => picture.current?.showMarks(marks));
  return (
    <div class="board-frame" ref={frame}>
      <div aria-hidden="true" />
      <KeyboardGrid marks={marks} help={help} controls={controls} />
      {children}
    </div>
  );
}
