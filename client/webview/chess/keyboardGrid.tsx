// The board for the keyboard and for screen readers: 64 named cells laid over the picture.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardPicture } from './boardPicture';
import type { BoardMarks } from './marks';
import { pieceName } from './pieces';
import { colourFor, type Sketchpad } from './sketchpad';
import { FILES, cellOf, pieceOn, squareIn } from './squares';

/** Takes the input of a board: it makes moves, or sets up a position. */
export interface BoardControls {
  readonly sketchpad?: Sketchpad;
  /** The board has appeared. */
  attach(frame: HTMLElement, picture: BoardPicture): void;
  /** Enter on a square. */
  choose(square: string): void;
  /** Escape on a square. If left out, the key is passed on. */
  release?(): void;
}

export interface KeyboardGridProps {
  readonly marks: BoardMarks;
  /** The keys, for a screen reader. */
  readonly help: string;
  readonly controls: BoardControls;
}

/** The square that has the keyboard, if one has. */
export function focusedSquare(): string | undefined {
  return document.activeElement?.getAttribute('data-cell') ?? undefined;
}

/** With no square, the one that had the keyboard last. */
export function focusSquare(square?: string): void {
  document
    .querySelector<HTMLElement>(square ? `[data-cell="${square}"]` : '[data-cell][tabindex="0"]')
    ?.focus();
}

export function KeyboardGrid({ marks, help, controls }: KeyboardGridProps): VNode {
  const { scene, flipped, selected, targets } = marks;
  const [tabStop, setTabStop] = useState('e2');

  function onKey(event: KeyboardEvent): void {
    const { key } = event;
    const square = focusedSquare() ?? tabStop;
    const { column, row } = cellOf(square, flipped);
    const across = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
    if (event.ctrlKey || event.metaKey) return;
    if (across || down)
      focusSquare(squareIn({ column: column + across, row: row + down }, flipped) ?? square);
    else if (/^[a-h]$/.test(key)) focusSquare(key + square[1]);
    else if (/^[1-8]$/.test(key)) focusSquare(square[0] + key);
    else if (key === 'Enter' || key === ' ') controls.choose(square);
    else if (key.toLowerCase() === 'm') controls.sketchpad?.mark(square, colourFor(event));
    else if (key === 'Escape' && controls.release) controls.release();
    else return;
    event.preventDefault();
  }

  function cell(square: string = ''): VNode {
    const piece = pieceOn(scene.fen, square);
    const words = [square, piece && pieceName(piece), targets.includes(square) && t('possible move')];
    return (
      <div
        role="gridcell"
        data-cell={square}
        tabIndex={square === tabStop ? 0 : -1}
        aria-label={words.filter(Boolean).join(', ')}
        aria-selected={square === selected}
        onFocus={() => setTabStop(square)}
        // Only assistive technology clicks a cell: the mouse goes through to the picture.
        onClick={() => controls.choose(square)}
      />
    );
  }

  return (
    <div
      class="keyboard-grid"
      role="grid"
      aria-label={t('Board')}
      aria-describedby="grid-help"
      onKeyDown={onKey}
    >
      <p id="grid-help" hidden>
        {help}
      </p>
      {[...FILES].map((_, row) => (
        <div role="row">{[...FILES].map((_, column) => cell(squareIn({ column, row }, flipped)))}</div>
      ))}
    </div>
  );
}
