// The making of a start position. Each change goes to the text at once, so there is nothing to confirm or to lose.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { SetUpScene } from '../../../core/chess/steps/setUpFrame';
import type { FrameOf } from '../../../core/language/frame';
import { Button, IconButton } from '../buttons';
import { Board, FLIP_ICON } from '../chess/board';
import { isTextField } from '../focus';
import type { Player } from '../player';
import type { View, ViewParts } from '../view';
import { StartChoices, type ChangeStart } from './choices';
import { FenDraft } from './fenDraft';
import { Palette } from './palette';
import { PiecePlacer } from './piecePlacer';
import { ERASER, HAND } from './tools';
import './setUp.css';

const RANKS = 8;

export class SetUpView implements View<SetUpScene> {
  readonly hasNoSteps: boolean = true;
  private readonly placer: PiecePlacer;
  private readonly fen = new FenDraft((pasted) => this.change(() => ({ pasted })));
  private readonly change: ChangeStart = (change) =>
    this.player.whenSettled(() => this.player.act({ kind: 'setUp', change: change(this.scene?.choices) }));
  private scene?: SetUpScene;

  constructor(private readonly player: Player) {
    this.placer = new PiecePlacer(player);
    document.addEventListener('paste', (event) => this.onPaste(event));
  }

  render({ scene }: FrameOf<SetUpScene>): ViewParts {
    return {
      stage: this.board(scene),
      tools: [
        <Button class="worded" label={t('Reset to the usual start')} onPress={() => this.replace('usual')}>
          {t('Reset')}
        </Button>,
        <Button class="worded" label={t('Clear the board')} onPress={() => this.replace('empty')}>
          {t('Clear')}
        </Button>,
        <IconButton label={t('Flip the board (F)')} icon={FLIP_ICON} onPress={() => this.placer.flip()} />,
        <Button class="worded done" label={t('Done (S)')} onPress={() => this.finish()}>
          {t('Done')}
        </Button>,
      ],
      details: (
        <div class="details">
          <StartChoices choices={scene.choices} change={this.change} fenField={this.fenField()} />
          <p class="quiet">{scene.notes.join(' ')}</p>
        </div>
      ),
    };
  }

  onFrame({ scene }: FrameOf<SetUpScene>): void {
    this.scene = scene;
    this.placer.setScene(scene);
    this.fen.onFrame(scene.fen);
  }

  onHide(): void {
    this.scene = undefined;
    this.placer.reset();
    this.fen.revert();
  }

  onRefused(): void {
    this.fen.onRefused();
  }

  onSettled(): void {
    this.fen.onSettled();
    this.placer.onSettled();
  }

  onKey(event: KeyboardEvent): boolean {
    if (event.target instanceof HTMLSelectElement) return false;
    if (this.placer.onKey(event)) return true;
    const key = event.key.toLowerCase();
    if (key === 'f') this.placer.flip();
    else if (key === 't') this.change((now) => ({ turn: now?.turn === 'w' ? 'b' : 'w' }));
    else if (key === 's' && !event.repeat) this.finish();
    else if (key === 'escape' && !event.repeat) this.placer.escape(() => this.finish());
    // These two would step to a move.
    else return key === 'home' || key === 'end';
    return true;
  }

  private board(scene: SetUpScene): VNode {
    const { placer } = this;
    const marks = placer.marksOf(scene);
    const classes = [
      marks.flipped && 'flipped',
      placer.tool !== HAND && 'placing',
      !scene.choices && 'unreadable',
      !scene.isPlayable && 'unplayable',
    ];
    const help = t(
      'Arrows, a to h and 1 to 8 choose a square. K, Q, R, B, N and P put a white piece there, and again a black one. Delete removes it. Enter picks up and puts down.',
    );
    return (
      <div class={`chess set-up ${classes.filter(Boolean).join(' ')}`}>
        <Palette placer={placer} label={t('Black pieces')} tools={[...'kqrbnp']} />
        <Board marks={marks} help={help} controls={placer} />
        <Palette placer={placer} label={t('White pieces')} tools={[HAND, ...'KQRBNP', ERASER]} />
      </div>
    );
  }

  private fenField(): VNode {
    const { fen, player } = this;
    const onKey = (event: KeyboardEvent): void => {
      if ((event.key !== 'Enter' && event.key !== 'Escape') || event.isComposing) return;
      if (event.key === 'Escape') fen.revert();
      event.preventDefault();
      player.focus();
    };
    const onBlur = (): void => {
      fen.onBlur();
      player.redraw();
    };
    return (
      <input
        type="text"
        aria-label={t('FEN')}
        placeholder={t('Paste a FEN')}
        spellcheck={false}
        autocomplete="off"
        value={fen.text}
        onInput={({ currentTarget }) => fen.onInput(currentTarget.value)}
        onBlur={onBlur}
        onKeyDown={onKey}
      />
    );
  }

  private replace(board: 'usual' | 'empty'): void {
    this.fen.revert();
    this.change(() => ({ board }));
  }

  private finish(): void {
    this.player.focus();
    this.player.setUp(false);
  }

  /** A whole FEN replaces the position wherever it is pasted. The field takes a part of one as any field does. */
  private onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (!this.scene || (isTextField(event.target) && pasted.split('/').length < RANKS)) return;
    event.preventDefault();
    this.fen.revert();
    this.player.focus();
    this.change(() => ({ pasted }));
  }
}
