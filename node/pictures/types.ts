export interface Painter {
  /** `frames` are SVG texts of one size, with no text to set. A PNG has one. */
  paint(format: 'png' | 'gif', frames: readonly string[]): Promise<Uint8Array>;
}
