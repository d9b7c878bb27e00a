import { t } from '@vscode/l10n';
import { createRef } from 'preact';
import type { SnakeScene } from '../../../../core/games/snake/scene';
import type { FrameOf } from '../../../../core/language/frame';
import type { SnakeSoFar } from '../../../../server/src/protocol/snake';
import { Button } from '../../buttons';
import type { Player } from '../../player';
import type { View, ViewParts } from '../../view';
import { isForControl } from '../fields';
import { AutoPlayer } from '../playback';
import { SnakeMenu } from './menu';
import { Scoreboard } from './scoreboard';
import { SnakeSession, millisecondsLeft } from './session';
import { SnakeStage, type SnakeStatus } from './stage';

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: 'z',
  ArrowLeft: 'q',
  ArrowDown: 's',
  ArrowRight: 'd',
};
const FRESH_SEEDS = 1_000_000;

export class SnakeView implements View<SnakeScene> {
  private readonly menu: SnakeMenu;
  private readonly playback: AutoPlayer;
  private readonly scoreboard: Scoreboard;
  private readonly stage = createRef<HTMLDivElement>();
  /** The frame's, or during play the session's, which is ahead of it. */
  private scene?: SnakeScene;
  private session?: SnakeSession;
  private isMenuOpen = false;
  /** Of the game that the menu has asked for. */
  private awaitedSeed?: number;

  constructor(private readonly player: Player) {
    this.menu = new SnakeMenu(player);
    this.playback = new AutoPlayer(player, 'snake');
    this.scoreboard = new Scoreboard(player);
    addEventListener('blur', () => this.pauseGame());
    void this.scoreboard.refresh();
  }

  render(frame: FrameOf<SnakeScene>): ViewParts {
    const { scene = frame.scene } = this;
    return {
      stage: <SnakeStage scene={scene} stageRef={this.stage} {...this.statusOf(scene)} />,
      tools: this.playback.tools(),
      details: (
        <div class="details">
          {this.playback.slider()}
          <div class="field-row">
            {this.scoreboard.render()}
            <Button onPress={() => this.showMenu(true)}>{t('New game')}</Button>
          </div>
        </div>
      ),
    };
  }

  onFrame(frame: FrameOf<SnakeScene>): void {
    const { scene } = frame;
    if (this.session?.live) return;
    this.scene = scene;
    // A page that was destroyed has left its game paused.
    if (!this.session && this.gameInPlay(scene) && this.canPlayOn(scene))
      this.session = this.newSession(scene);
    this.playback.onFrame(frame, scene.ticksPerSecond);
    if (scene.settings.seed !== this.awaitedSeed) return;
    this.awaitedSeed = undefined;
    this.playback.reset();
    this.showMenu(false);
    if (scene.settings.mode === 'perfect') this.playback.play();
  }

  onHide(): void {
    this.isMenuOpen = false;
    this.playback.reset();
    this.pauseGame();
  }

  onInterrupt(): void {
    this.playback.pause();
    this.pauseGame();
  }

  onRefused(): void {
    this.pauseGame();
  }

  onKey(event: KeyboardEvent): boolean {
    const { scene, session } = this;
    const { key } = event;
    if (!scene) return false;
    if (key === 'Escape') {
      this.showMenu(!this.isMenuOpen);
      return true;
    }
    if (this.isMenuOpen || scene.isBlank) return this.menu.onKey(event);
    if (isForControl(event)) return false;
    const letter = /^[zqsd]$/i.test(key) ? key.toLowerCase() : ARROWS[key];
    const isInPlay = session !== undefined && (session.isAt(scene) || session.endedAt(scene));
    if (key === 'Enter') this.showMenu(true);
    else if (session?.live && key === ' ') session.pause();
    else if (session?.live && letter) session.live.steer(letter);
    else if (this.canPlayOn(scene) && (key === ' ' || (letter && (isInPlay || scene.resumeFrom === ''))))
      this.playOn(scene, letter);
    // A turn that comes too late must not step back through the record.
    else return (letter !== undefined && isInPlay) || this.playback.onKey(event);
    return true;
  }

  private pauseGame(): void {
    if (this.session?.live) this.session.pause();
  }

  private canPlayOn(scene: SnakeScene): boolean {
    return scene.resumeFrom !== undefined && millisecondsLeft(this.player, scene) > 0;
  }

  private gameInPlay({ settings }: SnakeScene): SnakeSoFar | undefined {
    const game = this.player.state.snakeInPlay;
    return game && JSON.stringify(game.settings) === JSON.stringify(settings) ? game : undefined;
  }

  private newSession(scene: SnakeScene): SnakeSession {
    const onChange = (): void => {
      this.scene = this.session?.scene;
      this.player.redraw();
    };
    return new SnakeSession(this.player, scene, onChange, (game) => void this.scoreboard.refresh(game));
  }

  private playOn(scene: SnakeScene, letter: string | undefined): void {
    if (!this.session?.isAt(scene)) this.session = this.newSession(scene);
    this.stage.current?.focus();
    this.session.resume();
    if (letter) this.session.live?.steer(letter);
  }

  /** The score counts wherever the cursor is. */
  private giveUp(): void {
    const { scene, session } = this;
    if (scene && session?.isAt(scene)) return session.close();
    const game = scene && this.gameInPlay(scene);
    void this.scoreboard.refresh(game);
    if (game) this.player.remember({ snakeInPlay: null });
  }

  private showMenu(isOpen: boolean): void {
    const { scene } = this;
    this.onInterrupt();
    if (isOpen) this.giveUp();
    this.isMenuOpen = isOpen;
    this.player.redraw();
    if (isOpen && scene) this.menu.focusOn(scene.settings);
    else this.stage.current?.focus();
  }

  private setUp(mode: string, level: string): void {
    this.awaitedSeed = 1 + Math.floor(Math.random() * FRESH_SEEDS);
    const directives = { mode, level, seed: String(this.awaitedSeed) };
    this.player.act({ kind: 'setUp', directives });
  }

  private statusOf(scene: SnakeScene): SnakeStatus {
    if (this.isMenuOpen || scene.isBlank) {
      const start = (mode: string, level: string): void =>
        this.player.whenSettled(() => this.setUp(mode, level));
      return { menu: this.menu.render(start, scene.isBlank ? undefined : () => this.showMenu(false)) };
    }
    const session = this.session?.isAt(scene) ? this.session : undefined;
    const status = { isPlaying: session?.live !== undefined, secondsLeft: session?.countdown?.seconds };
    const ending = session?.isOutOfTime ? t('Time is up') : scene.verdict;
    if (ending) return { ...status, splash: ending, prompt: t('Enter starts a new game') };
    if (this.session?.hasNoForecast) return { ...status, prompt: t('Snake cannot be played in this window') };
    if (scene.resumeFrom === '')
      return { ...status, prompt: t('Steer with the arrows, or z q s d, to start') };
    if (status.isPlaying) return { ...status, prompt: t('Space pauses, Esc quits') };
    if (!this.canPlayOn(scene)) return status;
    return { ...status, splash: session && t('Paused'), prompt: t('Space plays on from here') };
  }
}
