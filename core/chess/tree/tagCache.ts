/** As many as the fast reader knows at a time. */
const ROWS = 2 ** 16;

/** What a visitor has made of each of the latest numbered tags, as a row of numbers. Finding one takes no look at its text. */
export class TagCache {
  /** Each row follows its tag's number. The first is for a tag that has none. */
  readonly rows: Int32Array;

  constructor(
    private readonly width: number,
    private readonly fill: (name: string, value: string, rows: Int32Array, at: number) => void,
  ) {
    this.rows = new Int32Array(ROWS * (width + 1));
  }

  /** Where the tag's row starts. It holds until the next call. */
  rowOf(name: string, value: string, number: number = 0): number {
    const { rows } = this;
    const at = (number & (ROWS - 1)) * (this.width + 1) + 1;
    if (number === 0 || rows[at - 1] !== (number | 0)) {
      rows[at - 1] = number;
      this.fill(name, value, rows, at);
    }
    return at;
  }
}
