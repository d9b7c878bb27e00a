// What the Moves pane has of the game: a stretch of its paragraphs, and the move that is marked in them.
import type { Folds, MoveList } from '../../../../../core/chess/reading/moveList';
import { identityOf, isSameGame } from '../../../../gameViews';
import type { GameIdentity } from '../../../../messages';
import type { Player } from '../../../player';

const NO_FOLDS: Folds = { areAllFolded: false, exceptions: [] };
/** Until the scroller can be measured. */
const USUAL_REACH = 5000;
/** A half-typed move cuts the game short for a few keys. The pane waits so long before it shows that. */
const TYPING_MILLISECONDS = 600;

/** What the scroller has in view. Places and lengths are the list's. */
export interface Viewport {
  readonly middle: number;
  /** How much to have on each side of the middle. */
  readonly reach: number;
  /** How much fills the view. */
  readonly screen: number;
  readonly showsMark: boolean;
}

export class MoveListState {
  list?: MoveList;
  /** Why there is no list. */
  refusal?: string;
  /** These count the games that have been listed, and the times that the mark was to be scrolled into view. */
  gamesListed: number = 0;
  reveals: number = 0;
  /** The scroller sets it while it is drawn. */
  measure?: () => Viewport;
  /** The keys of the move at the cursor, and of one that was clicked and that the cursor has yet to reach. */
  private current?: number;
  private chosen?: number;
  private game?: GameIdentity;
  private gamesEntered = 0;
  /** The moves in the list that no fold covers, by their offsets. */
  private keys = new Map<number, number>();
  private isAsking = false;
  private isOutdated = false;
  private mustListMark = false;
  private typingTimer?: number;

  constructor(private readonly player: Player) {}

  get marked(): number | undefined {
    return this.chosen ?? this.current;
  }

  get folds(): Folds {
    return this.player.gameView?.folds ?? NO_FOLDS;
  }

  onFrame(): void {
    const { shown } = this.player;
    const game = shown && identityOf(shown);
    if (!this.game || !game || !isSameGame(this.game, game)) {
      this.gamesEntered++;
      this.current = this.chosen = undefined;
    }
    this.game = game;
    if (!this.markFromFrame() && !this.takeFromFrame()) this.refresh();
  }

  /** The next game is listed afresh, even if it is this one. */
  onHide(): void {
    clearTimeout(this.typingTimer);
    this.game = undefined;
  }

  /** The mark goes there at once, and the list stays still under the pointer. */
  choose(key: number): void {
    this.chosen = key;
    this.player.navigate({ to: 'listed', key });
    this.player.whenSettled(() => this.endChoice());
    this.player.redraw();
  }

  revealMark(): void {
    if ([...this.keys.values()].includes(this.marked ?? NaN)) this.reveals++;
    else this.mustListMark = true;
    if (this.mustListMark) this.refresh();
    this.player.redraw();
  }

  toggleFold(key: number): void {
    const { areAllFolded, exceptions } = this.folds;
    const others = exceptions.filter((each) => each !== key);
    this.setFolds({ areAllFolded, exceptions: exceptions.includes(key) ? others : [...others, key] });
  }

  toggleAllFolds(): void {
    this.setFolds({ areAllFolded: !this.folds.areAllFolded, exceptions: [] });
  }

  /** The indented variation that holds the mark. */
  variationAtMark(): number | undefined {
    const { marked } = this;
    return this.list?.paragraphs.find(
      ({ hides, runs }) => hides === marked || runs.some((run) => run.kind === 'move' && run.key === marked),
    )?.variation;
  }

  /** Asks for the stretch that is in view now. At most one request is under way, so nothing builds a backlog. */
  refresh(): void {
    this.isOutdated = true;
    // Later, since the scroller cannot be measured while a change is being made.
    if (!this.isAsking) queueMicrotask(() => void this.askUntilCurrent());
    this.isAsking = true;
  }

  private setFolds(folds: Folds): void {
    this.mustListMark ||=
      folds.areAllFolded !== this.folds.areAllFolded && this.measure?.().showsMark === true;
    this.player.changeGameView({ folds });
    this.refresh();
  }

  /** Says whether the list is of the frame's text, and has its move. An arrow key then needs no request. */
  private markFromFrame(): boolean {
    const game = this.player.shown?.game;
    const isCurrent = game && game.textId === this.list?.textId && this.gamesListed === this.gamesEntered;
    const key = isCurrent ? this.keys.get(game.offset) : undefined;
    if (key !== undefined) this.mark(key);
    return key !== undefined;
  }

  /** After a jump, the frame brings the stretch around its move. One that is asked for already would replace it. */
  private takeFromFrame(): boolean {
    const list = this.player.shown?.list;
    const isCurrent = list && list.textId === this.list?.textId && this.gamesListed === this.gamesEntered;
    if (!isCurrent || this.isAsking || list.current === this.current) return false;
    this.take(list, this.folds);
    return true;
  }

  /** One screen is quick to draw, and the scroller then asks for more. */
  private reportStretch({ textId }: MoveList): void {
    const offsets = [...this.keys.keys()];
    const query = { folds: this.folds, reach: this.measure?.().screen ?? USUAL_REACH };
    void this.player.host.holdStretch({
      textId,
      first: offsets[0],
      last: offsets[offsets.length - 1],
      query,
    });
  }

  private mark(key: number): void {
    if (key !== this.current && key !== this.chosen) this.reveals++;
    this.current = key;
    if (key === this.chosen) this.chosen = undefined;
  }

  /** For a click that led nowhere, since its move has gone. */
  private endChoice(): void {
    if (this.chosen === undefined || this.isAsking || !this.player.isSettled) return;
    this.chosen = undefined;
    this.player.redraw();
  }

  private async askUntilCurrent(): Promise<void> {
    try {
      while (this.isOutdated && this.game) await this.ask();
    } finally {
      this.isAsking = false;
      this.endChoice();
    }
  }

  private async ask(): Promise<void> {
    const { gamesEntered, folds, current, mustListMark } = this;
    const { middle, reach = USUAL_REACH, showsMark } = this.measure?.() ?? {};
    const isEdited = this.player.shown?.game?.textId !== this.list?.textId;
    this.isOutdated = this.mustListMark = false;
    const around = mustListMark || (isEdited && showsMark) ? undefined : middle;
    const params = { folds, marked: current, around, reach };
    const answer = await this.player.host.ask({ method: 'scoresheet/moveList', params });
    if (gamesEntered !== this.gamesEntered) return;
    clearTimeout(this.typingTimer);
    const isSameGame = this.gamesListed === gamesEntered;
    const show = (): void => {
      if (gamesEntered !== this.gamesEntered) return;
      if (mustListMark) this.reveals++;
      this.gamesListed = gamesEntered;
      if ('refusal' in answer) this.refuse(answer.refusal);
      else this.take(answer, folds);
      this.player.redraw();
    };
    const hasNewError =
      'errorCount' in answer && isSameGame && answer.errorCount > (this.list?.errorCount ?? Infinity);
    if (hasNewError) this.typingTimer = setTimeout(show, TYPING_MILLISECONDS);
    else show();
  }

  private refuse(refusal: string): void {
    this.list = undefined;
    this.refusal = refusal;
    this.keys.clear();
  }

  /** A frame or a fold may have come since the request, and counts for more than the answer. */
  private take(list: MoveList, foldsBefore: Folds): void {
    this.list = list;
    this.refusal = undefined;
    this.keys = new Map();
    for (const { fold, runs } of list.paragraphs)
      for (const run of fold === 'folded' ? [] : runs)
        if ('offset' in run) this.keys.set(run.offset, run.key);
    if (!this.markFromFrame()) this.mark(list.current);
    if (list.folds && this.folds === foldsBefore) this.player.changeGameView({ folds: list.folds });
    this.reportStretch(list);
  }
}
