// A table of any length, of which only the rows in view exist.
import { t } from '@vscode/l10n';
import type { ListedGame, Order } from '../../../server/src/database/protocol';
import { html, isSecondClick, repeatingButton, setText } from '../dom';
import { gameColumns, type GameColumn } from './columns';

const ROW_HEIGHT = 22;
/** Browsers lay out nothing much taller. Past it, the scroll bar moves by more than a row to 22 pixels. */
const TALLEST = 8_000_000;

export interface TableEvents {
  /** Rows are in view that the table does not have. */
  needs(first: number, count: number): void;
  choose(game: ListedGame): void;
  sort(order: Order | undefined): void;
  /** It has scrolled, or another row is selected. */
  moved(place: TablePlace): void;
}

export interface TablePlace {
  readonly scrollTop: number;
  readonly selected: number;
}

export class GamesTable {
  private readonly columns = gameColumns();
  private readonly headers = this.columns.map((column) => this.headerOf(column));
  private readonly rows = html('div', { class: 'rows', role: 'rowgroup' });
  private readonly body = html('div', { class: 'table-body' }, this.rows);
  readonly element: HTMLElement = html(
    'div',
    { class: 'table', role: 'grid', tabindex: 0, 'aria-label': t('Games') },
    html('div', { class: 'row head', role: 'row', 'aria-rowindex': 1 }, ...this.headers),
    this.body,
  );
  private order?: Order;
  private total = 0;
  private from = 0;
  private games: readonly ListedGame[] = [];
  private selected = -1;
  /** Enter was pressed on a row that had not come yet. */
  private owesChoice = false;

  constructor(private readonly events: TableEvents) {
    const { element } = this;
    element.addEventListener('scroll', () => this.draw());
    element.addEventListener('keydown', (event) => this.onKey(event));
    new ResizeObserver(() => this.draw()).observe(element);
  }

  get first(): number {
    const range = this.height - this.viewHeight;
    const hidden = this.total - this.viewHeight / ROW_HEIGHT;
    return range <= 0 ? 0 : (Math.min(range, this.element.scrollTop) / range) * hidden;
  }

  /** With a place, the rows are of another list than the last. */
  show(total: number, from: number, games: readonly ListedGame[], place?: TablePlace): void {
    [this.total, this.from, this.games] = [total, from, games];
    this.body.style.height = `${this.height}px`;
    this.element.ariaRowCount = String(total + 1);
    if (place) this.element.scrollTop = place.scrollTop;
    this.selected = Math.min(place?.selected ?? this.selected, total - 1);
    this.draw();
    if (this.owesChoice && !place) this.choose();
  }

  showOrder(order: Order | undefined): void {
    this.order = order;
    for (const [at, { key }] of this.columns.entries())
      this.headers[at].ariaSort = key !== order?.key ? null : order.isDescending ? 'descending' : 'ascending';
  }

  enter(): void {
    this.element.focus();
    if (this.selected < 0) this.select(Math.ceil(this.first));
  }

  private get height(): number {
    return Math.min(TALLEST, this.total * ROW_HEIGHT);
  }

  private get viewHeight(): number {
    return Math.max(ROW_HEIGHT, this.element.clientHeight - ROW_HEIGHT);
  }

  /** A third click brings back the order of the files. */
  private headerOf({ key, label, name = label, startsHigh = false }: GameColumn): HTMLElement {
    const sorter = repeatingButton(label, () => {
      const { order } = this;
      if (key === 'file') this.events.sort(undefined);
      else if (order?.key !== key) this.events.sort({ key, isDescending: startsHigh });
      else
        this.events.sort(order.isDescending === startsHigh ? { key, isDescending: !startsHigh } : undefined);
    });
    sorter.title = sorter.ariaLabel = name;
    return html('span', { class: key, role: 'columnheader' }, sorter);
  }

  private draw(): void {
    const { first, total, rows, element, selected } = this;
    const start = Math.floor(first);
    const count = Math.max(
      0,
      Math.min(total - start, Math.ceil(first + this.viewHeight / ROW_HEIGHT) - start),
    );
    rows.style.top = `${Math.min(element.scrollTop, this.height) - (first - start) * ROW_HEIGHT}px`;
    while (rows.children.length > count) rows.lastChild?.remove();
    while (rows.children.length < count) this.addRow();
    for (const [at, row] of [...rows.children].entries()) this.fill(row, start + at);
    if (selected >= start && selected < start + count)
      element.setAttribute('aria-activedescendant', `game-${selected}`);
    else element.removeAttribute('aria-activedescendant');
    if (count > 0 && (start < this.from || start + count > this.from + this.games.length))
      this.events.needs(start, count);
    this.events.moved({ scrollTop: element.scrollTop, selected });
  }

  private addRow(): void {
    const cells = this.columns.map(({ key }) => html('span', { class: `clipped ${key}`, role: 'gridcell' }));
    const row = this.rows.appendChild(html('div', { class: 'row', role: 'row' }, ...cells));
    row.addEventListener('click', (event) => {
      if (isSecondClick(event)) return;
      this.select(Number(row.ariaRowIndex) - 2);
      this.choose();
    });
  }

  private fill(row: Element, index: number): void {
    const game: ListedGame | undefined = this.games[index - this.from];
    row.id = `game-${index}`;
    row.ariaRowIndex = String(index + 2);
    row.ariaSelected = String(index === this.selected);
    for (const [at, column] of this.columns.entries()) {
      const cell = row.children[at] as HTMLElement;
      setText(cell, (cell.title = game ? column.textOf(game) : ''));
    }
  }

  private select(index: number): void {
    const { first, total } = this;
    const inView = this.viewHeight / ROW_HEIGHT;
    this.selected = Math.min(total - 1, Math.max(0, index));
    this.owesChoice = false;
    const wanted = Math.min(this.selected, Math.max(first, this.selected + 1 - inView));
    if (wanted !== first)
      this.element.scrollTop = (wanted / (total - inView)) * (this.height - this.viewHeight);
    this.draw();
  }

  private choose(): void {
    const game: ListedGame | undefined = this.games[this.selected - this.from];
    this.owesChoice = !game && this.selected >= 0;
    if (game) this.events.choose(game);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.target !== this.element || event.altKey || event.ctrlKey || event.metaKey) return;
    const page = Math.max(1, Math.floor(this.viewHeight / ROW_HEIGHT));
    const steps = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = new Map(Object.entries(steps)).get(event.key);
    if (step !== undefined) this.select(this.selected + step);
    else if (event.key === 'Enter' || event.key === ' ') this.choose();
    else return;
    event.preventDefault();
  }
}
