import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Hand } from '../../../core/games/chifoumi/match';
import type { ChifoumiScene } from '../../../core/games/chifoumi/scene';
import type { Sprite, SpriteShape } from '../../../core/games/grid/scene';
import type { FrameOf } from '../../../core/language/frame';
import { Button } from '../buttons';
import type { Player } from '../player';
import type { View, ViewParts } from '../view';
import { ChifoumiForm } from './chifoumiForm';
import { Picker, isForControl } from './fields';
import { GridPicture } from './gridPicture';
import { drawShape } from './shapes';
import './tables.css';

const HANDS: readonly Hand[] = ['CAILLOU', 'PAPIER', 'CISEAUX'];
const SHAPES: readonly SpriteShape[] = ['rock', 'paper', 'scissors'];

/** The first player has chosen, and nothing shows what. */
const HALF_CHOSEN: readonly Sprite[] = [
  { shape: 'unknown', square: 0, isHighlighted: true },
  { shape: 'unknown', square: 1 },
];

function randomHand(): Hand {
  return HANDS[Math.floor(Math.random() * HANDS.length)];
}

export class ChifoumiView implements View<ChifoumiScene> {
  private readonly computer: Picker;
  private frame?: FrameOf<ChifoumiScene>;

  constructor(private readonly player: Player) {
    this.computer = new Picker(player, 'chifoumi.computer', t('The computer plays'), [
      ['0', t('Neither side')],
      ['1', t('The first player')],
      ['2', t('The second player')],
    ]);
  }

  render({ scene, caption }: FrameOf<ChifoumiScene>): ViewParts {
    const { names, scores, grid, target, outcome, isOver } = scene;
    const chooser = names[this.firstHand || this.computer.value === '1' ? 1 : 0];
    const computerField = this.computer.field({ onChange: () => this.onInterrupt() });
    return {
      stage: (
        <div class="chifoumi">
          <p class="quiet">{target ? t('First to {0}', target) : t('Every round counts. {0}', outcome)}</p>
          <div class="seats">
            {names.map((name) => (
              <p>{name}</p>
            ))}
            {scores.map((score) => (
              <strong>{score}</strong>
            ))}
          </div>
          <GridPicture
            grid={this.firstHand ? { ...grid, sprites: HALF_CHOSEN } : grid}
            description={caption}
          />
          <p class="prompt" aria-live="polite">
            {isOver ? outcome : t('{0}, your choice?', chooser)}
          </p>
          <div class={isOver ? 'hands over' : 'hands'}>
            {HANDS.map((hand, index) => this.handButton(hand, index))}
          </div>
        </div>
      ),
      details: (
        <ChifoumiForm
          scene={scene}
          computerField={computerField}
          onRestart={(lines) => this.restart(lines)}
        />
      ),
    };
  }

  onFrame(frame: FrameOf<ChifoumiScene>): void {
    this.frame = frame;
  }

  onInterrupt(): void {
    this.firstHand = undefined;
  }

  /** A key is the way to choose with the other player watching. */
  onKey(event: KeyboardEvent): boolean {
    const isChoice = /^[1-3]$/.test(event.key) && !isForControl(event);
    if (isChoice && !event.repeat) this.choose(HANDS[Number(event.key) - 1]);
    return isChoice;
  }

  /** It counts only for the round at which it was chosen. */
  private get firstHand(): Hand | undefined {
    const kept = this.player.state.firstHand;
    return kept && kept.uri === this.player.uri && kept.index === this.frame?.index ? kept.hand : undefined;
  }

  private set firstHand(hand: Hand | undefined) {
    const { uri = '' } = this.player;
    this.player.remember({ firstHand: hand ? { uri, index: this.frame?.index ?? 0, hand } : null });
  }

  private handButton(hand: Hand, index: number): VNode {
    const draw = (icon: Element | null): void =>
      void (icon?.firstChild ?? icon?.append(drawShape(SHAPES[index])));
    // Between two people, the second half of a double click would count as the other's choice.
    return (
      <Button
        class="hand"
        label={hand}
        repeats={this.computer.value !== '0'}
        onPress={() => this.choose(hand)}
      >
        <svg viewBox="-36 -36 72 72" class={`sprite ${SHAPES[index]}`} ref={draw} />
        {`${index + 1} ${hand}`}
      </Button>
    );
  }

  private restart(directives: Record<string, string>): void {
    this.firstHand = undefined;
    this.player.focus();
    this.player.actWhenSettled({ kind: 'setUp', directives });
  }

  private choose(hand: Hand): void {
    // A focus ring left on the button would give the choice away.
    this.player.focus();
    this.player.whenSettled(() => this.play(hand));
  }

  private play(hand: Hand): void {
    if (!this.frame || this.frame.scene.isOver) return;
    const seat = this.computer.value;
    const hands = [
      this.firstHand ?? (seat === '1' ? randomHand() : []),
      hand,
      seat === '2' ? randomHand() : [],
    ].flat();
    this.firstHand = hands.length === 1 ? hand : undefined;
    if (hands.length > 1) this.player.act({ kind: 'move', move: hands.join('-') });
  }
}
