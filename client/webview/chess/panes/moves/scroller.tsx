// Scrolls a game of any length. Only a stretch of it is drawn, between two spacers that stand for the rest.
import { Component, createRef, type ComponentChildren, type VNode } from 'preact';
import type { MoveList } from '../../../../../core/chess/reading/moveList';
import type { MoveListState, Viewport } from './listState';

/** In pixels, at the usual font size. Only the spacers and the size of a stretch rest on these. */
const LINE_HEIGHT = 20;
const CHARACTER_WIDTH = 7;
/** How many screens are drawn on each side of the middle. More are asked for when fewer than one is left. */
const SCREENS = 3;
/** In characters. Nearly any game that was played is then drawn whole. */
const LEAST_REACH = 3000;
const LEAST_SCREEN = 300;
const LARGEST_MARGIN = 40;

interface ScrollerProps {
  readonly state: MoveListState;
  readonly list: MoveList;
  readonly reveals: number;
  /** Changes when the paragraphs are drawn in another way. */
  readonly editing?: object;
  readonly children: ComponentChildren;
}

/** What was in view before a change. */
interface ScrollAnchor {
  readonly tops: ReadonlyMap<string, number>;
  readonly showsMark: boolean;
}

export class Scroller extends Component<ScrollerProps> {
  private readonly root = createRef<HTMLDivElement>();
  private readonly strut = createRef<HTMLDivElement>();
  private readonly resizes = new ResizeObserver(() => this.onResize());
  private readonly measure = (): Viewport => this.viewport();
  private pixelsPerCharacter = 0.4;
  /** As of the last scrolling. After a resize it is too late to look. */
  private showedMark = true;
  private size = '';
  private askedAround?: number;

  override componentDidMount(): void {
    this.props.state.measure = this.measure;
    this.resizes.observe(this.element);
    this.revealMark();
  }

  override componentWillUnmount(): void {
    this.resizes.disconnect();
    if (this.props.state.measure === this.measure) this.props.state.measure = undefined;
  }

  override getSnapshotBeforeUpdate({ list, editing }: ScrollerProps): ScrollAnchor | undefined {
    if (list === this.props.list && editing === this.props.editing) return undefined;
    const { scrollTop, clientHeight } = this.element;
    // A list that gets shorter must not pull the view up.
    this.strut.current?.style.setProperty('top', `${scrollTop + clientHeight - 1}px`);
    const tops = this.paragraphsInView().map((each) => [each.dataset.id ?? '', this.topOf(each)] as const);
    return { tops: new Map(tops), showsMark: this.showsMark() };
  }

  override componentDidUpdate({ list, reveals }: ScrollerProps, _: unknown, anchor?: ScrollAnchor): void {
    if (anchor) this.keepInPlace(anchor);
    const isEdited = list.textId !== this.props.list.textId;
    if (reveals !== this.props.reveals || (isEdited && anchor?.showsMark && !this.showsMark()))
      this.revealMark();
    if (anchor) this.onScroll();
  }

  override render({ list, children }: ScrollerProps): VNode {
    const spacer = (length: number): VNode => (
      <div class="spacer" style={{ height: `${Math.round(length * this.pixelsPerCharacter)}px` }} />
    );
    return (
      <div class="move-list" tabIndex={-1} ref={this.root} onScroll={() => this.onScroll()}>
        {spacer(list.paragraphs[0].at)}
        <div class="paragraphs">{children}</div>
        {spacer(list.length - list.end)}
        <div class="strut" ref={this.strut} />
      </div>
    );
  }

  private get element(): HTMLDivElement {
    return this.root.current as HTMLDivElement;
  }

  /** From the top of the view. */
  private topOf(element: Element): number {
    return element.getBoundingClientRect().top - this.element.getBoundingClientRect().top;
  }

  private isInView(element: Element): boolean {
    const { top, bottom } = element.getBoundingClientRect();
    const view = this.element.getBoundingClientRect();
    return bottom > view.top && top < view.bottom;
  }

  private paragraphs(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>('[data-id]')];
  }

  private paragraphsInView(): HTMLElement[] {
    return this.paragraphs().filter((each) => this.isInView(each));
  }

  private mark(): Element | null {
    return this.element.querySelector('[aria-current="true"]');
  }

  private showsMark(): boolean {
    const mark = this.mark();
    return mark !== null && this.isInView(mark);
  }

  /** How far the drawn stretch goes on above and below the view. Below zero, a spacer is in view. */
  private margins(): [number, number] {
    const drawn = this.element.children[1].getBoundingClientRect();
    const view = this.element.getBoundingClientRect();
    return [view.top - drawn.top, drawn.bottom - view.bottom];
  }

  private viewport(): Viewport {
    const { list } = this.props;
    const screen = this.element.clientHeight / this.pixelsPerCharacter;
    const inView = this.paragraphsInView();
    const [above, below] = this.margins();
    const inSpacer =
      above < 0
        ? list.paragraphs[0].at + above / this.pixelsPerCharacter + screen / 2
        : list.end - below / this.pixelsPerCharacter - screen / 2;
    return {
      middle: Math.round(inView.length > 0 ? Number(inView[inView.length >> 1].dataset.at) : inSpacer),
      reach: Math.max(LEAST_REACH, Math.round(SCREENS * screen)),
      screen: Math.max(LEAST_SCREEN, Math.round(screen)),
      showsMark: this.showsMark(),
    };
  }

  private onScroll(): void {
    const { list, state } = this.props;
    const [above, below] = this.margins();
    const { clientHeight } = this.element;
    // A resize can scroll the list before it is itself reported.
    if (this.size === this.sizeNow()) this.showedMark = this.showsMark();
    const needsMore =
      (above < clientHeight && list.paragraphs[0].at > 0) || (below < clientHeight && list.end < list.length);
    const { middle } = needsMore ? this.viewport() : { middle: undefined };
    // The same request would bring the same stretch, as it does around one very long comment.
    if (needsMore && middle !== this.askedAround) state.refresh();
    this.askedAround = middle;
  }

  private sizeNow(): string {
    return `${this.element.clientWidth} ${this.element.clientHeight}`;
  }

  private onResize(): void {
    this.size = this.sizeNow();
    this.pixelsPerCharacter = (LINE_HEIGHT * CHARACTER_WIDTH) / Math.max(100, this.element.clientWidth);
    if (this.showedMark && !this.showsMark()) this.revealMark();
    this.onScroll();
  }

  /** The browser does this by itself where it can, without stopping a smooth scroll. Then nothing is left to do. */
  private keepInPlace({ tops }: ScrollAnchor): void {
    const kept = this.paragraphs().find(({ dataset }) => tops.has(dataset.id ?? ''));
    const shift = kept ? this.topOf(kept) - (tops.get(kept.dataset.id ?? '') ?? 0) : 0;
    if (Math.abs(shift) >= 1) this.element.scrollTop += shift;
  }

  /** With as much of the move's comment as fits. `scrollIntoView` would move the page too. */
  private revealMark(): void {
    const { element } = this;
    const mark = this.mark();
    if (!mark) return;
    const height = element.clientHeight;
    const margin = Math.min(LARGEST_MARGIN, height / 6);
    const comment = element.querySelector(`[data-owner="${this.props.state.marked}"]:not([data-before])`);
    const top = this.topOf(mark);
    const bottoms = [mark, comment ?? mark].map(
      (each) => this.topOf(each) + each.getBoundingClientRect().height,
    );
    const bottom = Math.max(...bottoms);
    const isFar = top < -height || top > 2 * height;
    const wanted = Math.min(isFar ? height / 3 : top, height - margin - (bottom - top));
    element.scrollTop += top - Math.max(margin, wanted);
    this.showedMark = true;
  }
}
