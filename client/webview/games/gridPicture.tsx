// The one component around the imperative canvas of the small games.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../../core/games/grid/scene';
import { GridCanvas, layoutOf } from './gridCanvas';
import './picture.css';

interface GridPictureProps {
  readonly grid: Grid;
  readonly description: string;
  /** How long a robot takes from one square to the next. */
  readonly glideMilliseconds?: number;
  /** Laid exactly over the squares. */
  readonly children?: ComponentChildren;
}

export function GridPicture({ grid, description, glideMilliseconds = 0, children }: GridPictureProps): VNode {
  const element = useRef<SVGSVGElement>(null);
  const canvas = useRef<GridCanvas | null>(null);
  useLayoutEffect(() => {
    if (element.current) (canvas.current ??= new GridCanvas(element.current)).show(grid);
  }, [grid]);
  const { left, below, ...squares } = layoutOf(grid);
  const width = squares.width + left;
  const height = squares.height + below;
  return (
    <div class="grid-picture" style={{ '--ratio': width / height, '--glide': `${glideMilliseconds}ms` }}>
      <svg ref={element} role="img" aria-label={description} viewBox={`${-left} 0 ${width} ${height}`} />
      <div class="grid-overlay" style={{ inset: `0 0 ${(100 * below) / height}% ${(100 * left) / width}%` }}>
        {children}
      </div>
    </div>
  );
}
