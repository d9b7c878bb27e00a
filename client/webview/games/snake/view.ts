import { t } from '@vscode/l10n';
import type { SnakeScene } from '../../../../core/games/snake/scene';
import type { Frame } from '../../../../core/languages';
import type { SnakeSoFar } from '../../../../server/src/snake/protocol';
import type { ToPage } from '../../../messages';
import { button, html } from '../../dom';
import type { View, ViewContext } from '../../view';
import { isForControl, row } from '../fields';
import { Playback } from '../playback';
import { SnakeMenu } from './menu';
import { Scoreboard } from './scoreboard';
import { Sitting, millisecondsLeft } from './sitting';
import { SnakeStage, type Status } from './stage';

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: 'z',
  ArrowLeft: 'q',
  ArrowDown: 's',
  ArrowRight: 'd',
};
const FRESH_SEEDS = 1_000_000;

export class SnakeView implements View {
  private readonly menu: SnakeMenu;
  private readonly stage: SnakeStage;
  private readonly playback: Playback;
  private readonly scoreboard: Scoreboard;
  readonly element: HTMLElement;
  readonly tools: readonly HTMLElement[];
  readonly details: HTMLElement;
  private scene?: SnakeScene;
  private sitting?: Sitting;
  private isMenuOpen = false;
  /** Of the game that the menu has asked for. */
  private awaitedSeed?: number;
  private isRefused = false;

  constructor(private readonly context: ViewContext) {
    this.menu = new SnakeMenu(
      context.host,
      (mode, level) => context.whenSettled(() => this.setUp(mode, level)),
      () => this.showMenu(false),
    );
    this.stage = new SnakeStage(this.menu.element);
    this.element = this.stage.element;
    this.playback = new Playback(context, 'snake');
    this.scoreboard = new Scoreboard(context.host);
    this.tools = this.playback.tools;
    const newGame = button(t('New game'), () => this.showMenu(true));
    this.details = html(
      'div',
      { class: 'details' },
      this.playback.slider,
      row(this.scoreboard.element, newGame),
    );
    addEventListener('blur', () => this.sitting?.live && this.sitting.pause());
    this.scoreboard.refresh();
  }

  show(frame: Frame): void {
    const { scene } = frame;
    if (scene.kind !== 'snake' || this.sitting?.live) return;
    this.scene = scene;
    // A page that was thrown away has left its game paused.
    if (!this.sitting && this.gameInPlay(scene) && this.canPlayOn(scene))
      this.sitting = this.newSitting(scene);
    this.playback.show(frame, scene.ticksPerSecond);
    if (scene.settings.seed !== this.awaitedSeed) return this.draw();
    this.awaitedSeed = undefined;
    this.playback.reset();
    this.showMenu(false);
    if (scene.settings.mode === 'perfect') this.playback.play();
  }

  hide(): void {
    this.isMenuOpen = false;
    this.playback.reset();
    this.interrupt();
  }

  interrupt(): void {
    this.playback.pause();
    if (this.sitting?.live) this.sitting.pause();
  }

  receive(message: ToPage): void {
    const live = this.sitting?.live;
    if (message.type === 'notice' && live) this.sitting?.pause();
    if (message.type !== 'gameAnswer') return;
    const { query, answer } = message;
    if (query.kind === 'highScores') {
      if (answer?.kind === 'highScores') this.scoreboard.show(answer, query.stopped);
    } else if (answer?.kind === 'forecast') {
      live?.learn(query, answer.forecast);
    } else if (live) {
      this.isRefused = true;
      this.sitting?.pause();
    }
  }

  onKey(event: KeyboardEvent): boolean {
    const { scene, sitting } = this;
    const { key } = event;
    if (!scene) return false;
    if (key === 'Escape') {
      this.showMenu(!this.isMenuOpen);
      return true;
    }
    if (this.isMenuOpen || scene.isBlank) return this.menu.onKey(event);
    if (isForControl(event)) return false;
    const letter = /^[zqsd]$/i.test(key) ? key.toLowerCase() : ARROWS[key];
    const isInPlay = sitting !== undefined && (sitting.isAt(scene) || sitting.endedAt(scene));
    if (key === 'Enter') this.showMenu(true);
    else if (sitting?.live && key === ' ') sitting.pause();
    else if (sitting?.live && letter) sitting.live.steer(letter);
    else if (this.canPlayOn(scene) && (key === ' ' || (letter && (isInPlay || scene.resumeFrom === ''))))
      this.playOn(scene, letter);
    // A turn that comes too late must not step back through the record.
    else return (letter !== undefined && isInPlay) || this.playback.onKey(event);
    return true;
  }

  private canPlayOn(scene: SnakeScene): boolean {
    return scene.resumeFrom !== undefined && millisecondsLeft(this.context.host, scene) > 0;
  }

  private gameInPlay({ settings }: SnakeScene): SnakeSoFar | undefined {
    const game = this.context.host.state.snakeInPlay;
    return game && JSON.stringify(game.settings) === JSON.stringify(settings) ? game : undefined;
  }

  private newSitting(scene: SnakeScene): Sitting {
    const onChange = (): void => {
      this.scene = this.sitting?.scene;
      this.draw();
    };
    return new Sitting(this.context, scene, onChange, (game) => this.scoreboard.refresh(game));
  }

  private playOn(scene: SnakeScene, letter: string | undefined): void {
    if (!this.sitting?.isAt(scene)) this.sitting = this.newSitting(scene);
    this.isRefused = false;
    this.element.focus();
    this.sitting.resume();
    if (letter) this.sitting.live?.steer(letter);
  }

  /** The score counts wherever the cursor is. */
  private giveUp(): void {
    const { scene, sitting } = this;
    if (scene && sitting?.isAt(scene)) return sitting.close();
    const game = scene && this.gameInPlay(scene);
    this.scoreboard.refresh(game);
    if (game) this.context.host.remember({ snakeInPlay: null });
  }

  private showMenu(isOpen: boolean): void {
    const { scene } = this;
    this.interrupt();
    if (isOpen) this.giveUp();
    this.isMenuOpen = isOpen;
    this.draw();
    if (isOpen && scene) this.menu.focusOn(scene.settings.mode, scene.settings.level);
    else this.element.focus();
  }

  private setUp(mode: string, level: string): void {
    this.awaitedSeed = 1 + Math.floor(Math.random() * FRESH_SEEDS);
    const directives = { mode, level, seed: String(this.awaitedSeed) };
    this.context.act({ kind: 'setUp', directives });
  }

  private draw(): void {
    const { scene } = this;
    if (!scene) return;
    const hasMenu = this.isMenuOpen || scene.isBlank;
    this.menu.show(hasMenu, !scene.isBlank);
    this.stage.show(scene, hasMenu ? { isPlaying: false } : this.statusOf(scene));
  }

  private statusOf(scene: SnakeScene): Status {
    const sitting = this.sitting?.isAt(scene) ? this.sitting : undefined;
    const status = { isPlaying: sitting?.live !== undefined, secondsLeft: sitting?.countdown?.seconds };
    const ending = sitting?.isOutOfTime ? t('Time is up') : scene.verdict;
    if (ending) return { ...status, splash: ending, prompt: t('Enter starts a new game') };
    if (this.isRefused) return { ...status, prompt: t('Snake cannot be played in this window') };
    if (scene.resumeFrom === '')
      return { ...status, prompt: t('Steer with the arrows, or z q s d, to start') };
    if (status.isPlaying) return { ...status, prompt: t('Space pauses, Esc quits') };
    if (!this.canPlayOn(scene)) return status;
    return { ...status, splash: sitting && t('Paused'), prompt: t('Space plays on from here') };
  }
}
