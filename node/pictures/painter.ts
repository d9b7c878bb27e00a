// Paints diagrams as PNG and GIF. It is loaded only when a picture is asked for.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import { CREDIT } from '../../core/chess/steps/diagram';
import { GifWriter } from './gif';
import { withCopyright } from './png';
import type { Painter } from './types';

const MOVE_MILLISECONDS = 1000;
/** The final position stays for longer, before the game starts again. */
const END_MILLISECONDS = 4000;

type Image = ReturnType<InstanceType<typeof Resvg>['render']>;

let started: Promise<void> | undefined;

/** WebAssembly's memory is not collected, so the image lasts only for the call. */
function withImage<Result>(svg: string, use: (image: Image) => Result): Result {
  const renderer = new Resvg(svg);
  const image = renderer.render();
  try {
    return use(image);
  } finally {
    image.free();
    renderer.free();
  }
}

async function paintGif(frames: readonly string[]): Promise<Uint8Array> {
  const gif = new GifWriter();
  for (const [at, svg] of frames.entries()) {
    const delay = at === frames.length - 1 ? END_MILLISECONDS : MOVE_MILLISECONDS;
    withImage(svg, ({ pixels, width, height }) => gif.add(pixels, width, height, delay));
    // The editor's other extensions share this thread.
    await setImmediate();
  }
  return gif.finish(CREDIT);
}

export const painter: Painter = {
  async paint(format, frames) {
    await (started ??= initWasm(readFile(join(__dirname, 'packages/resvg/index_bg.wasm'))));
    if (format === 'gif') return paintGif(frames);
    return withCopyright(
      withImage(frames[0], (image) => image.asPng()),
      CREDIT,
    );
  },
};
