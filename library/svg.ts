import { EXPORT_SIZE, diagram } from '../core/chess/steps/diagram';
import { checkedKings } from '../core/chess/steps/positionScene';
import { readFen, writeFen } from '../core/chess/rules/fen';
import { quoted } from '../core/text/printable';
import { shapesOf } from './commands';
import { checkOptions } from './options';
import type { Position } from './position';
import type { Arrow, MoveNode, TreeNode } from './tree';

export interface SvgOptions {
  /** Black is at the bottom. */
  readonly flipped?: boolean;
  /** In pixels. The default is 640. */
  readonly size?: number;
  /** In place of a node's own. */
  readonly arrows?: readonly Arrow[];
}

/** A diagram that needs no other file. That of a node shows its move and its arrows. */
export function toSvg(what: TreeNode | Position | string, options: SvgOptions = {}): string {
  const {
    fen,
    uci,
    arrows: own,
  }: Partial<MoveNode> = typeof what === 'string' ? { fen: what } : (what ?? {});
  if (typeof fen !== 'string') throw new TypeError('toSvg takes a node, a position or a FEN');
  const board = readFen(fen, { diagram: true });
  if (typeof board === 'string') throw new RangeError(`${quoted(fen)} is no position: ${board}`);
  checkOptions('toSvg', options, ['flipped', 'size', 'arrows']);
  const { flipped, size = EXPORT_SIZE, arrows = own ?? [] } = options;
  if (!Number.isFinite(size) || size <= 0) throw new RangeError('The size is a number of pixels');
  const drawing = {
    fen: writeFen(board),
    lastMove: uci?.match(/[a-h][1-8]/g) ?? [],
    checks: checkedKings(board),
    annotations: { shapes: shapesOf(arrows) },
  };
  return diagram(drawing, { size, title: drawing.fen, flipped });
}
