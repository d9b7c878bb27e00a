// The package has no types of its own.
declare module 'gifenc' {
  /** Red, green and blue. */
  type Colour = readonly number[];

  interface FrameOptions {
    readonly palette: readonly Colour[];
    /** In milliseconds. */
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  export function GIFEncoder(): {
    readonly stream: { writeBytes(bytes: ArrayLike<number>): void };
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };

  export function nearestColorIndex(palette: readonly Colour[], colour: Colour): number;
}
