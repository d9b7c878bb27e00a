// Each shape is drawn facing up, around the middle of a square that is 100 across.
import type { SpriteShape } from '../../../core/games/grid/scene';
import { svg } from '../dom';

function path(name: string, d: string): SVGElement {
  return svg('path', { class: name, d });
}

function circle(name: string, cx: number, cy: number, r: number): SVGElement {
  return svg('circle', { class: name, cx, cy, r });
}

function box(name: string, side: number, rx: number): SVGElement {
  return svg('rect', { class: name, x: -side / 2, y: -side / 2, width: side, height: side, rx });
}

function snakeHead(): SVGElement[] {
  const eyes = [-22, 22].flatMap((x) => [circle('eye', x, -12, 16), circle('pupil', x, -17, 8)]);
  return [circle('body', 0, 0, 52), ...eyes];
}

const SHAPES: Readonly<Record<SpriteShape, () => SVGElement[]>> = {
  robot: () => [
    path('tread', 'M-35 -10V28M35 -10V28'),
    path('body', 'M0 -44L29 -20V28Q29 38 19 38H-19Q-29 38 -29 28V-20Z'),
    circle('eye', -8, -26, 5),
    circle('eye', 8, -26, 5),
  ],
  wreck: () => [box('body', 88, 18), svg('text', { class: 'emoji' }, '🤖')],
  trail: () => [box('body', 88, 18)],
  bump: () => [
    path('body', 'M0 -78L7 -60L25 -68L17 -52L34 -44L12 -42L0 -28L-12 -42L-34 -44L-17 -52L-25 -68L-7 -60Z'),
  ],
  cross: () => [box('glow', 90, 10), path('stroke', 'M-24 -24L24 24M24 -24L-24 24')],
  nought: () => [box('glow', 90, 10), circle('stroke', 0, 0, 26)],
  rock: () => [
    circle('glow', 0, 0, 44),
    path('body', 'M-28 8L-21 -15L-2 -25L19 -18L29 4L19 22L-14 24Z'),
    path('detail', 'M-2 -25L-6 -4L-28 8M-6 -4L11 7L29 4M11 7L19 22'),
  ],
  paper: () => [
    circle('glow', 0, 0, 44),
    path('body', 'M-20 -27H8L20 -15V27H-20Z'),
    path('detail', 'M8 -27V-15H20M-12 -5H12M-12 5H12M-12 15H4'),
  ],
  scissors: () => [
    circle('glow', 0, 0, 44),
    path('body', 'M-17 -30L11 10L6 13Q-16 -8 -17 -30ZM17 -30L-11 10L-6 13Q16 -8 17 -30Z'),
    circle('stroke', -13, 19, 8),
    circle('stroke', 13, 19, 8),
  ],
  unknown: () => [circle('glow', 0, 0, 44), svg('text', {}, '?')],
  fruit: () => [
    circle('body', 0, 6, 42),
    path('leaf', 'M0 -30Q2 -58 28 -56Q26 -30 0 -30Z'),
    circle('eye', -15, -8, 8),
  ],
  head: snakeHead,
  rivalHead: snakeHead,
};

export function drawShape(shape: SpriteShape): SVGGElement {
  return svg('g', { class: 'shape' }, ...SHAPES[shape]());
}
