// One board under a fence, with the buttons and keys that step through its game.
import { html } from '../../client/webview/dom';
import { DIAGRAM_MARK } from '../../core/chess/pgn/diagramMarks';
import type { Move } from '../../core/chess/rules/move';
import { diagramAddress } from '../../core/chess/steps/diagram';
import type { ChessStep } from '../../core/chess/steps/step';
import { t } from '../../core/text/l10n';
import { button, iconButton, setAvailable, setText } from './buttons';
import { captionOf } from './fenceContent';

const BOARD_SIZE = 320;

type StepFinder = (step: ChessStep) => ChessStep | undefined;

const first: StepFinder = (step) => step.seek(0);
const previous: StepFinder = (step) => step.previous();
const next: StepFinder = (step) => step.next().at(0);
const last: StepFinder = (step) => step.seek(step.lastIndex);

const KEYS: Readonly<Record<string, StepFinder>> = {
  Home: first,
  ArrowLeft: previous,
  ArrowRight: next,
  End: last,
};

/** As far along the moves as the game still goes. */
function follow(start: ChessStep, moves: readonly Move[]): ChessStep {
  let step = start;
  for (const move of moves) {
    const found = step.next().find((each) => each.move === move);
    if (!found) break;
    step = found;
  }
  return step;
}

export class SteppingBoard {
  private readonly picture = html('img', { width: BOARD_SIZE, height: BOARD_SIZE });
  private readonly caption = html('span');
  private readonly comment = html('span', { class: 'scoresheet-comment' });
  private readonly branches = html('div', {
    class: 'scoresheet-branches',
    role: 'group',
    'aria-label': t('Next moves'),
  });
  private readonly back = [
    iconButton(t('First move (Home)'), 'M4 3v10M12 3L7 8l5 5', () => this.go(first)),
    iconButton(t('Previous move (Left arrow)'), 'M10.5 3l-5 5 5 5', () => this.go(previous)),
  ];
  private readonly forth = [
    iconButton(t('Next move (Right arrow)'), 'M5.5 3l5 5-5 5', () => this.go(next)),
    iconButton(t('Last move (End)'), 'M12 3v10M4 3l5 5-5 5', () => this.go(last)),
  ];
  private readonly reset = iconButton(
    t('Back to the diagram (Escape)'),
    'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7',
    () => this.go(() => this.home),
  );
  readonly element: HTMLElement = html('figure', {}, this.picture);
  private step: ChessStep;

  /** `home` is what the author chose to show, and `path` where a reader has gone since. */
  constructor(
    private readonly home: ChessStep,
    private readonly flipped: boolean,
    path: readonly Move[] | null,
    private readonly onStep: () => void,
  ) {
    this.step = path ? follow(home.seek(0), path) : home;
    if (home.seek(0).next().length > 0) this.addControls();
    this.element.append(
      html('figcaption', { 'aria-live': 'polite' }, this.caption, this.comment),
      this.branches,
    );
    this.draw();
  }

  /** The moves that lead to what is shown. None while it shows the author's diagram, so that it follows edits. */
  get path(): Move[] | null {
    return this.step.span.end === this.home.span.end && this.step.index === this.home.index
      ? null
      : this.step.movesSince(0);
  }

  private addControls(): void {
    const { element } = this;
    const buttons = [...this.back, ...this.forth, this.reset];
    // The figure takes the keys, so Tab need not stop at each.
    for (const each of buttons) each.tabIndex = -1;
    element.tabIndex = 0;
    element.append(html('div', { class: 'scoresheet-controls' }, ...buttons));
    element.addEventListener('keydown', (event) => this.onKey(event));
    // The preview takes a double click as a wish to go to the source.
    element.addEventListener('dblclick', (event) => event.target === this.picture || event.stopPropagation());
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === 'Escape') this.go(() => this.home);
    else if (Object.hasOwn(KEYS, event.key)) this.go(KEYS[event.key]);
    else return;
    event.preventDefault();
  }

  private go(way: StepFinder): void {
    this.step = way(this.step) ?? this.step;
    this.element.focus({ preventScroll: true });
    this.draw();
    this.onStep();
  }

  private draw(): void {
    const { step, flipped } = this;
    const scene = step.scene();
    const choices = step.next();
    this.picture.src = diagramAddress(scene, { size: BOARD_SIZE, title: step.description(), flipped });
    this.picture.alt = scene.fen;
    setText(this.caption, captionOf(step));
    setText(this.comment, scene.annotations?.comment?.split(DIAGRAM_MARK).join('').trim());
    for (const each of this.back) setAvailable(each, step.index > 0);
    for (const each of this.forth) setAvailable(each, choices.length > 0);
    setAvailable(this.reset, this.path !== null);
    const branches = choices.length > 1 ? choices : [];
    this.branches.replaceChildren(...branches.map((each) => button(each.label(), () => this.go(() => each))));
  }
}
