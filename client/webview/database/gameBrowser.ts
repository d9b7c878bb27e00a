// The state of the Games view: its search, the rows that it has fetched, and the selection.
import type { ListedGame } from '../../../server/src/protocol/database';
import type { BoardState, GameListQuery, GamesHost, ServerAnswer } from '../../messages';
import type { PageStorage } from '../webviewApi';
import { RowWindow } from './rowWindow';

/** Fetched above and below those in view, so that a turn of the wheel finds its rows there. */
const SPARE_ROWS = 80;
/** A quicker search would only make the count flicker. */
const SLOW_MILLISECONDS = 300;

/** What VS Code keeps while the page is unloaded. */
export interface StoredScroll {
  readonly key: string;
  readonly scrollTop: number;
  readonly selected: number;
}

function keyOf({ search, fen, order }: GameListQuery): string {
  return JSON.stringify([search, fen, order]);
}

export class GameBrowser {
  state: BoardState = {};
  isHelpShown: boolean = false;
  /** The rows on show have been those of an earlier query for a while. */
  isSlow: boolean = false;
  readonly rows: RowWindow = new RowWindow();
  /** The last list stays until the next one comes, so that nothing flickers. */
  shown?: { readonly query: GameListQuery; readonly answer: ServerAnswer<'scoresheet/games'> };
  private asked?: {
    readonly key: string;
    readonly from: number;
    readonly to: number;
    readonly call: AbortController;
  };
  /** Enter was pressed on a row that had not come yet. */
  private isOpeningDue = false;
  private slowTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly host: GamesHost,
    private readonly storage: PageStorage<StoredScroll>,
    readonly redraw: () => void,
  ) {}

  get query(): GameListQuery {
    const { search = '', listedPosition, listedFile, gamesOrder } = this.state;
    return { search, fen: listedPosition?.fen, file: listedFile, order: gamesOrder ?? undefined };
  }

  /** Whether the rows on show are those of an earlier query. */
  get isBusy(): boolean {
    return !this.shown || keyOf(this.shown.query) !== keyOf(this.query);
  }

  gameAt(index: number): ListedGame | undefined {
    const answer = this.shown?.answer;
    return answer && 'rows' in answer ? answer.rows[index - answer.from] : undefined;
  }

  changeState(change: BoardState): void {
    this.state = { ...this.state, ...change };
    if (this.asked?.key !== keyOf(this.query)) this.fetch(0, 0);
    this.redraw();
  }

  remember(change: BoardState): void {
    void this.host.remember(change);
    this.changeState(change);
  }

  select(index: number): void {
    this.isOpeningDue = false;
    this.rows.select(index);
    this.onRowsMoved();
  }

  openSelected(): void {
    const game = this.gameAt(this.rows.selected);
    this.isOpeningDue = !game && this.rows.selected >= 0;
    if (game && this.shown) void this.host.openGame({ address: game.address, selection: this.shown.query });
  }

  /** Call it after a change to `rows`. */
  onRowsMoved(): void {
    const { asked, shown, rows } = this;
    const { start, end } = rows.visible;
    if (asked && !this.isBusy && (start < asked.from || end > asked.to)) this.fetch(start, end);
    if (shown)
      this.storage.setState({ key: keyOf(shown.query), scrollTop: rows.scrollTop, selected: rows.selected });
    this.redraw();
  }

  private fetch(start: number, end: number): void {
    const { query } = this;
    const from = Math.max(0, start - SPARE_ROWS);
    const count = end - start + 2 * SPARE_ROWS;
    const call = new AbortController();
    this.asked?.call.abort();
    this.asked = { key: keyOf(query), from, to: from + count, call };
    if (this.isBusy)
      this.slowTimer ??= setTimeout(() => {
        this.isSlow = true;
        this.redraw();
      }, SLOW_MILLISECONDS);
    void this.host.watch(
      { method: 'scoresheet/games', params: { ...query, from, count } },
      { signal: call.signal, next: (answer) => this.show(query, answer) },
    );
  }

  private show(query: GameListQuery, answer: ServerAnswer<'scoresheet/games'>): void {
    const { rows } = this;
    if (this.isBusy) {
      const stored = this.storage.getState();
      const isStored = stored?.key === keyOf(query);
      rows.scrollTop = isStored ? stored.scrollTop : 0;
      rows.selected = isStored ? stored.selected : -1;
      this.isOpeningDue = false;
    }
    this.shown = { query, answer };
    clearTimeout(this.slowTimer);
    this.slowTimer = undefined;
    this.isSlow = false;
    rows.total = 'total' in answer ? answer.total : 0;
    rows.selected = Math.min(rows.selected, rows.total - 1);
    this.onRowsMoved();
    if (this.isOpeningDue) this.openSelected();
  }
}
