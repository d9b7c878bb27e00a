// The Games view: a search box, and the table of what it finds.
import { t } from '@vscode/l10n';
import type { FromGamesPage, Listing, RowsAsked, ToGamesPage } from '../../gamesMessages';
import type { BoardState } from '../../messages';
import { button, html, repeatingButton, setAvailable, setText } from '../dom';
import { CoverageNote, gameCount } from './coverage';
import { filterHelp } from './filterHelp';
import { SearchBox } from './searchBox';
import { GamesTable, type TablePlace } from './table';
import '../base.css';
import './database.css';
import './games.css';

/** Fetched above and below those in view, so that a turn of the wheel finds its rows there. */
const SPARE_ROWS = 80;
const TOP: TablePlace = { scrollTop: 0, selected: -1 };

/** What VS Code keeps while the page is unloaded. */
export interface KeptPlace extends TablePlace {
  readonly listing: string;
}

export interface GamesHost {
  post(message: FromGamesPage): void;
  getState(): KeptPlace | undefined;
  setState(place: KeptPlace): void;
}

function keyOf({ search, fen, order }: Listing): string {
  return JSON.stringify([search, fen, order]);
}

export class GamesPage {
  private state: BoardState = {};
  private asked?: RowsAsked;
  /** Whose rows the table has. */
  private shown?: Listing;
  private total = 0;
  private readonly search = new SearchBox(
    (search) => this.change({ search }),
    () => this.table.enter(),
  );
  private readonly position = button('', () => this.change({ listedPosition: null }));
  private readonly help = filterHelp();
  private readonly helpSwitch = repeatingButton(t('What can be searched'), () => this.toggleHelp(), '?');
  private readonly count = html('span', { class: 'count quiet', role: 'status' }, t('Searching…'));
  private readonly save = button(t('Save as PGN…'), () => {
    if (this.total > 0) this.host.post({ type: 'save', listing: this.listing });
  });
  private readonly coverage = new CoverageNote((isOn) => this.host.post({ type: 'indexing', isOn }));
  private readonly table: GamesTable = new GamesTable({
    needs: (first, count) => this.needs(first, count),
    choose: ({ address }) =>
      this.host.post({ type: 'openGame', address, selection: this.shown ?? this.listing }),
    sort: (gamesOrder) => this.change({ gamesOrder: gamesOrder ?? null }),
    moved: (place) => this.shown && this.host.setState({ ...place, listing: keyOf(this.shown) }),
  });

  constructor(private readonly host: GamesHost) {
    const explore = button(t('Explore'), () => host.post({ type: 'explore' }));
    explore.title = t('Play moves on the board, and see what these games did');
    this.position.title = t('List games with any position');
    this.position.hidden = true;
    this.position.classList.add('chip');
    const searching = html('div', { class: 'searching' }, this.search.element, this.helpSwitch);
    const tools = html('div', { class: 'list-tools' }, this.position, this.count, explore, this.save);
    const bar = html('div', { class: 'bar' }, searching, tools);
    document.body.append(
      html('main', { class: 'games-view' }, bar, this.coverage.element, this.help, this.table.element),
    );
  }

  receive(message: ToGamesPage): void {
    if (message.type === 'state') {
      this.search.show(message.state.search);
      this.adopt({ ...message.state, search: this.search.element.value });
    } else if (message.type === 'focus') {
      window.focus();
      this.search.element.focus();
      this.search.element.select();
    } else if (keyOf(message.asked) === keyOf(this.listing)) {
      this.showRows(message);
    }
  }

  private get listing(): Listing {
    const { search = '', listedPosition, gamesOrder } = this.state;
    return { search, fen: listedPosition?.fen, order: gamesOrder ?? undefined };
  }

  private change(change: BoardState): void {
    this.host.post({ type: 'remember', state: change });
    this.adopt({ ...this.state, ...change });
  }

  private adopt(state: BoardState): void {
    this.state = state;
    const { listedPosition } = state;
    if (!listedPosition && document.activeElement === this.position) this.search.element.focus();
    this.position.hidden = !listedPosition;
    setText(this.position, `${listedPosition?.label ?? ''} ×`);
    this.table.showOrder(this.listing.order);
    if (this.asked && keyOf(this.asked) === keyOf(this.listing)) return;
    this.table.element.ariaBusy = 'true';
    this.ask(0, 0);
  }

  private ask(first: number, count: number): void {
    this.asked = { ...this.listing, from: Math.max(0, first - SPARE_ROWS), count: count + 2 * SPARE_ROWS };
    this.host.post({ type: 'rows', asked: this.asked });
  }

  private needs(first: number, count: number): void {
    const { asked, shown } = this;
    if (!asked || !shown || keyOf(shown) !== keyOf(asked)) return;
    if (first < asked.from || first + count > asked.from + asked.count) this.ask(first, count);
  }

  private showRows({ asked, reply }: ToGamesPage & { type: 'rows' }): void {
    const { total = 0, from = 0, rows = [] } = 'refusal' in reply ? {} : reply;
    const kept = this.host.getState();
    const isNew = !this.shown || keyOf(this.shown) !== keyOf(asked);
    const place = kept?.listing === keyOf(asked) ? kept : TOP;
    [this.shown, this.total] = [this.listing, total];
    this.coverage.show(reply);
    setText(this.count, 'refusal' in reply ? '' : gameCount(total));
    setAvailable(this.save, total > 0);
    this.table.element.ariaBusy = 'false';
    this.table.show(total, from, rows, isNew ? place : undefined);
  }

  private toggleHelp(): void {
    this.help.hidden = !this.help.hidden;
    this.helpSwitch.ariaPressed = String(!this.help.hidden);
  }
}
