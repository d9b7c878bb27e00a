import { t } from '@vscode/l10n';
import type { Hand } from '../../../core/games/chifoumi/match';
import type { ChifoumiScene } from '../../../core/games/chifoumi/scene';
import type { SpriteShape, Sprite } from '../../../core/games/grid/scene';
import type { Frame } from '../../../core/languages';
import { html, isSecondClick, repeatingButton, setText, svg } from '../dom';
import type { View, ViewContext } from '../view';
import { ChifoumiForm } from './chifoumiForm';
import { isForControl } from './fields';
import { GridPicture } from './picture';
import { drawShape } from './shapes';
import './tables.css';

const HANDS: readonly (readonly [Hand, SpriteShape])[] = [
  ['CAILLOU', 'rock'],
  ['PAPIER', 'paper'],
  ['CISEAUX', 'scissors'],
];

/** The first player has chosen, and nothing shows what. */
const HALF_CHOSEN: readonly Sprite[] = [
  { shape: 'unknown', square: 0, isHighlighted: true },
  { shape: 'unknown', square: 1 },
];

function randomHand(): Hand {
  return HANDS[Math.floor(Math.random() * HANDS.length)][0];
}

export class ChifoumiView implements View {
  private readonly picture = new GridPicture();
  private readonly names = [html('p'), html('p')];
  private readonly scores = [html('strong'), html('strong')];
  private readonly standing = html('p', { class: 'quiet' });
  private readonly prompt = html('p', { class: 'prompt', 'aria-live': 'polite' });
  private readonly hands = html('div', { class: 'hands' }, ...HANDS.map((_, i) => this.handButton(i)));
  private readonly form: ChifoumiForm;
  readonly element: HTMLElement = html(
    'div',
    { class: 'chifoumi' },
    this.standing,
    html('div', { class: 'seats' }, ...this.names, ...this.scores),
    this.picture.element,
    this.prompt,
    this.hands,
  );
  readonly tools: readonly HTMLElement[] = [];
  readonly details: HTMLElement;
  private frame?: Frame;
  private scene?: ChifoumiScene;

  constructor(private readonly context: ViewContext) {
    this.form = new ChifoumiForm(context, () => this.interrupt());
    this.details = this.form.element;
  }

  show(frame: Frame): void {
    if (frame.scene.kind !== 'chifoumi') return;
    [this.frame, this.scene] = [frame, frame.scene];
    this.form.show(frame.scene);
    this.draw();
  }

  interrupt(): void {
    this.firstHand = undefined;
    this.draw();
  }

  /** A key is the way to choose with the other player watching. */
  onKey(event: KeyboardEvent): boolean {
    const isChoice = /^[1-3]$/.test(event.key) && !isForControl(event);
    if (isChoice && !event.repeat) this.choose(HANDS[Number(event.key) - 1][0]);
    return isChoice;
  }

  /** It only stands for the round at which it was chosen. */
  private get firstHand(): Hand | undefined {
    const kept = this.context.host.state.firstHand;
    return kept && kept.uri === this.context.uri && kept.index === this.frame?.index ? kept.hand : undefined;
  }

  private set firstHand(hand: Hand | undefined) {
    const { host, uri = '' } = this.context;
    host.remember({ firstHand: hand ? { uri, index: this.frame?.index ?? 0, hand } : null });
  }

  private handButton(i: number): HTMLElement {
    const [hand, shape] = HANDS[i];
    const icon = svg('svg', { viewBox: '-36 -36 72 72', class: `sprite ${shape}` }, drawShape(shape));
    // Between two people, the second half of a double click would pass for the other's choice.
    const onClick = (event: MouseEvent): void => {
      if (this.form.computerSeat !== 0 || !isSecondClick(event)) this.choose(hand);
    };
    const element = repeatingButton(hand, onClick, icon, `${i + 1} ${hand}`);
    element.className = 'hand';
    return element;
  }

  private draw(): void {
    const { scene, frame, firstHand } = this;
    if (!scene || !frame) return;
    for (const seat of [0, 1]) {
      setText(this.names[seat], scene.names[seat]);
      setText(this.scores[seat], String(scene.scores[seat]));
    }
    this.picture.show(firstHand ? { ...scene.grid, sprites: HALF_CHOSEN } : scene.grid, frame.caption);
    const { target, outcome } = scene;
    setText(this.standing, target ? t('First to {0}', target) : t('Every round counts. {0}', outcome));
    const chooser = scene.names[firstHand || this.form.computerSeat === 1 ? 1 : 0];
    setText(this.prompt, scene.isOver ? outcome : t('{0}, your choice?', chooser));
    this.hands.classList.toggle('over', scene.isOver);
  }

  private choose(hand: Hand): void {
    // A focus ring left on the button would give the choice away.
    this.context.focus();
    this.context.whenSettled(() => this.play(hand));
  }

  private play(hand: Hand): void {
    if (!this.scene || this.scene.isOver) return;
    const { computerSeat } = this.form;
    const hands = [
      this.firstHand ?? (computerSeat === 1 ? randomHand() : []),
      hand,
      computerSeat === 2 ? randomHand() : [],
    ].flat();
    this.firstHand = hands.length === 1 ? hand : undefined;
    if (this.firstHand) this.draw();
    else this.context.act({ kind: 'move', move: hands.join('-') });
  }
}
