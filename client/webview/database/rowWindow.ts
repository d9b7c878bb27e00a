const ROW_HEIGHT = 22;
/** Browsers lay out nothing much taller. In a longer list, a pixel of scrolling moves the rows by more than a pixel. */
const TALLEST = 8_000_000;

/** Which rows of a long table are in view, and which one is selected. */
export class RowWindow {
  total: number = 0;
  scrollTop: number = 0;
  selected: number = -1;
  /** Of the whole table on screen, with its heading. */
  clientHeight: number = 0;

  /** Of all the rows. */
  get height(): number {
    return Math.min(TALLEST, this.total * ROW_HEIGHT);
  }

  /** How many rows fit. The last may fit only in part. */
  get rowsInView(): number {
    return Math.max(1, this.clientHeight / ROW_HEIGHT - 1);
  }

  /** The row at the top edge, with the fraction of it that is hidden. */
  get first(): number {
    const { scrollRange } = this;
    if (scrollRange <= 0) return 0;
    return (Math.min(scrollRange, this.scrollTop) / scrollRange) * (this.total - this.rowsInView);
  }

  /** The rows to draw, and the distance in pixels from the top of the table's body to the first. */
  get visible(): { start: number; end: number; top: number } {
    const { first } = this;
    const start = Math.floor(first);
    const top = Math.min(this.scrollTop, this.height) - (first - start) * ROW_HEIGHT;
    return { start, end: Math.min(this.total, Math.ceil(first + this.rowsInView)), top };
  }

  /** Scrolls just enough to bring the row into view. */
  select(index: number): void {
    const { first, total, rowsInView } = this;
    this.selected = Math.min(total - 1, Math.max(0, index));
    const wanted = Math.max(0, Math.min(this.selected, Math.max(first, this.selected + 1 - rowsInView)));
    if (wanted !== first) this.scrollTop = (wanted / (total - rowsInView)) * this.scrollRange;
  }

  /** Whether a pixel of scrolling moves the rows by more than a pixel. */
  get isScaled(): boolean {
    return this.total * ROW_HEIGHT > TALLEST;
  }

  /** Moves the rows by so many pixels, however little the scroll bar then moves. */
  moveBy(pixels: number): void {
    const { scrollRange } = this;
    const step = (pixels / ROW_HEIGHT / (this.total - this.rowsInView)) * scrollRange;
    this.scrollTop = Math.max(0, Math.min(scrollRange, this.scrollTop + step));
  }

  private get scrollRange(): number {
    return this.height - this.rowsInView * ROW_HEIGHT;
  }
}
