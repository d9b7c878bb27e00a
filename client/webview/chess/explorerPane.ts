// The moves that the database has in the position on show, and some of the games.
import { t } from '@vscode/l10n';
import type { ChessScene } from '../../../core/chess/steps/scene';
import type { ExplorerReply, NotableOrder } from '../../../server/src/database/protocol';
import type { ToPage } from '../../messages';
import { CoverageNote, gameCount, numeral } from '../database/coverage';
import { SearchBox } from '../database/searchBox';
import { button, html, isSecondClick, setText } from '../dom';
import type { ViewContext } from '../view';
import { gameCells, gameLabel, headingCells, moveCells, moveLabel, scoreText } from './explorerRows';
import '../database/database.css';
import './explorer.css';

/** Rows are kept and refilled, so that a click or the focus survives an update. */
class Rows {
  readonly element = html('div');

  constructor(
    private readonly kind: string,
    private readonly choose: (index: number) => void,
    private readonly onFocusLost: () => void,
  ) {}

  show(rows: readonly { readonly label: string; readonly cells: HTMLElement[] }[]): void {
    const { element } = this;
    for (const extra of [...element.children].slice(rows.length)) {
      if (extra === document.activeElement) this.onFocusLost();
      extra.remove();
    }
    for (const [index, { label, cells }] of rows.entries()) {
      const row = (element.children[index] as HTMLElement | undefined) ?? this.addRow(index);
      row.title = row.ariaLabel = label;
      row.replaceChildren(...cells);
    }
  }

  private addRow(index: number): HTMLElement {
    const row = this.element.appendChild(html('button', { type: 'button', class: this.kind }));
    row.addEventListener('click', (event) => isSecondClick(event) || this.choose(index));
    return row;
  }
}

export class ExplorerPane {
  private readonly search: SearchBox;
  private readonly coverage: CoverageNote;
  private readonly summary = html('p', { class: 'quiet explorer-summary' });
  private readonly heading = html(
    'div',
    { class: 'explored-move quiet', 'aria-hidden': 'true' },
    ...headingCells(),
  );
  private readonly moves: Rows;
  private readonly games: Rows;
  private readonly orders: ReadonlyMap<NotableOrder, HTMLElement> = new Map([
    ['strongest', button(t('Strongest'), () => this.orderBy('strongest'))],
    ['latest', button(t('Latest'), () => this.orderBy('latest'))],
  ]);
  private readonly listAll = button(t('List all'), () => this.list());
  private readonly gamesHead = html('div', { class: 'notable-head' }, ...this.orders.values(), this.listAll);
  private readonly results: HTMLElement;
  readonly element: HTMLElement;
  private scene?: ChessScene;
  private reply?: ExplorerReply;

  constructor(private readonly context: ViewContext) {
    const { host } = context;
    const focus = (): void => context.focus();
    this.search = new SearchBox((search) => host.remember({ search }), focus);
    this.coverage = new CoverageNote((isOn) => host.post({ type: 'indexing', isOn }));
    this.moves = new Rows('explored-move', (index) => this.play(index), focus);
    this.games = new Rows('notable-game', (index) => this.open(index), focus);
    const tables = [this.summary, this.heading, this.moves.element, this.gamesHead, this.games.element];
    this.results = html('div', { class: 'explored', hidden: '' }, ...tables);
    this.element = html(
      'div',
      { class: 'explorer' },
      this.search.element,
      this.coverage.element,
      this.results,
    );
    this.showState();
  }

  /** The last table stays until the next one comes, so that nothing flickers, but it cannot be clicked. */
  show(scene: ChessScene): void {
    this.scene = scene;
    this.results.ariaBusy = String(!this.current);
  }

  receive(message: ToPage): void {
    if (message.type === 'state') this.showState();
    if (message.type !== 'explorer' || message.fen !== this.scene?.fen) return;
    const { reply } = message;
    this.coverage.show(reply);
    // The most played moves of a new position are at the top.
    if (!this.current && !this.element.hidden) this.element.closest('.notes')?.scrollTo(0, 0);
    this.reply = 'refusal' in reply ? undefined : reply;
    this.results.hidden = !this.reply;
    this.results.ariaBusy = String(!this.current);
    if (this.reply) this.draw(this.reply);
  }

  private get current(): ExplorerReply | undefined {
    return this.reply?.fen === this.scene?.fen ? this.reply : undefined;
  }

  private showState(): void {
    const { search, notableOrder = 'strongest' } = this.context.host.state;
    this.search.show(search);
    for (const [order, each] of this.orders) each.ariaPressed = String(order === notableOrder);
  }

  private draw({ games, copies, moves, notable, total, player }: ExplorerReply): void {
    const isSearching = !!this.context.host.state.search?.trim();
    const none = isSearching
      ? t('No main line in this search reaches this position')
      : t('No main line reaches this position');
    const score = scoreText(total);
    const scored = score && (player ? t('{0} scores {1}', player, score) : t('White scores {0}', score));
    const leftOut =
      copies > 0 && (copies === 1 ? t('1 copy left out') : t('{0} copies left out', numeral(copies)));
    setText(
      this.summary,
      games === 0 ? none : [gameCount(games), scored, leftOut].filter(Boolean).join(' · '),
    );
    this.heading.hidden = moves.length === 0;
    this.gamesHead.hidden = games === 0;
    this.moves.show(moves.map((move) => ({ label: moveLabel(move), cells: moveCells(move) })));
    this.games.show(notable.map((game) => ({ label: gameLabel(game), cells: gameCells(game) })));
  }

  private orderBy(notableOrder: NotableOrder): void {
    this.context.host.remember({ notableOrder });
    this.showState();
  }

  private play(index: number): void {
    const move = this.current?.moves.at(index);
    if (move) this.context.act({ kind: 'move', move: move.uci });
  }

  private open(index: number): void {
    const { current } = this;
    const address = current?.notable.at(index)?.address;
    if (address)
      this.context.host.post({ type: 'openGame', address, selection: { search: '', fen: current?.fen } });
  }

  private list(): void {
    const { scene, context } = this;
    if (!scene) return;
    const label = scene.notation ? t('After {0}', scene.notation) : t('From this start');
    context.host.remember({ listedPosition: { fen: scene.fen, label } });
    context.host.post({ type: 'searchGames' });
  }
}
