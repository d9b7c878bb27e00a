// Pictures as the frames of a GIF. Each frame holds only the pixels that have changed.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- each project that imports this file needs the types
/// <reference path="gifenc.d.ts" />
import { GIFEncoder, nearestColorIndex } from 'gifenc';

const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;
const COMMENT_BLOCK = [0x21, 0xfe];

function channelsOf(pixel: number): number[] {
  return [...new Uint8Array(Uint32Array.of(pixel).buffer).subarray(0, 3)];
}

/** The commonest colours stay exact, so a square that a piece has left shows no trace of it. */
function indexed(
  pixels: Uint32Array,
  last: Uint32Array | undefined,
): { indexes: Uint8Array; palette: number[][] } {
  const changed: number[] = [];
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === last?.[at]) continue;
    changed.push(at);
    counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
  }
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const palette = colours.slice(0, UNCHANGED).map(channelsOf);
  const places = new Map(
    colours.map((colour, rank) => [
      colour,
      rank < UNCHANGED ? rank : nearestColorIndex(palette, channelsOf(colour)),
    ]),
  );
  const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (const at of changed) indexes[at] = places.get(pixels[at]) ?? UNCHANGED;
  while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
  return { indexes, palette };
}

export class GifWriter {
  private readonly encoder = GIFEncoder();
  private last?: Uint32Array;

  /** `rgba` has four bytes for each pixel. */
  add(rgba: Uint8Array, width: number, height: number, milliseconds: number): void {
    const pixels = new Uint32Array(new Uint8Array(rgba).buffer);
    const { indexes, palette } = indexed(pixels, this.last);
    this.encoder.writeFrame(indexes, width, height, {
      palette,
      delay: milliseconds,
      transparent: this.last !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    this.last = pixels;
  }

  /** The comment is ASCII, of at most 255 letters. */
  finish(comment: string): Uint8Array {
    this.encoder.stream.writeBytes([...COMMENT_BLOCK, comment.length, ...Buffer.from(comment, 'ascii'), 0]);
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
