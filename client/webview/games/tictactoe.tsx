import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { TicTacToeTurn } from '../../../core/games/tictactoe/language';
import type { TicTacToeScene } from '../../../core/games/tictactoe/scene';
import type { FrameOf } from '../../../core/language/frame';
import { Button } from '../buttons';
import type { Player } from '../player';
import type { View, ViewParts } from '../view';
import { Picker } from './fields';
import { GridPicture } from './gridPicture';
import './tables.css';

const SQUARES = ['A1', 'A2', 'A3', 'B1', 'B2', 'B3', 'C1', 'C2', 'C3'];

export class TicTacToeView implements View<TicTacToeScene> {
  private readonly seat: Picker;
  private readonly level: Picker;
  private frame?: FrameOf<TicTacToeScene>;

  constructor(private readonly player: Player) {
    this.seat = new Picker(player, 'tictactoe.seat', t('Players'), [
      ['2', t('The computer plays O')],
      ['1', t('The computer plays X')],
      ['0', t('Two people')],
    ]);
    this.level = new Picker(player, 'tictactoe.level', t('Level'), [
      ['simple', t('Simple')],
      ['perfect', t('Perfect')],
    ]);
  }

  render({ scene: { grid, turn }, caption }: FrameOf<TicTacToeScene>): ViewParts {
    return {
      stage: (
        <div class="tictactoe">
          <GridPicture grid={grid} description={caption}>
            {SQUARES.map((_, square) => this.squareButton(square))}
          </GridPicture>
          <p class="prompt">{turn ? t('{0} to play', turn === 1 ? 'X' : 'O') : t('The game is over')}</p>
        </div>
      ),
      details: (
        <div class="details">
          <div class="field-row">
            {this.seat.field({ onChange: () => this.player.whenSettled(() => this.letComputerOpen()) })}
            {this.level.field({ disabled: !this.computer })}
          </div>
          <div class="field-row">
            <Button onPress={() => this.restart()}>{t('New game')}</Button>
            {this.isComputersTurn && (
              <Button onPress={() => this.play()}>{t('Let the computer play')}</Button>
            )}
          </div>
        </div>
      ),
    };
  }

  onFrame(frame: FrameOf<TicTacToeScene>): void {
    this.frame = frame;
  }

  private get computer(): TicTacToeTurn['computer'] {
    const seat = Number(this.seat.value);
    if (seat !== 1 && seat !== 2) return undefined;
    return { seat, level: this.level.value === 'perfect' ? 'perfect' : 'simple' };
  }

  private get isComputersTurn(): boolean {
    return this.frame?.scene.turn === Number(this.seat.value);
  }

  private markOn(square: number): string | undefined {
    const sprite = this.frame?.scene.grid.sprites.find((each) => each.square === square);
    return sprite && (sprite.shape === 'cross' ? 'X' : 'O');
  }

  private squareButton(square: number): VNode {
    const isFree = (): boolean => !this.markOn(square) && this.frame?.scene.turn !== undefined;
    const name = [SQUARES[square], this.markOn(square)].filter(Boolean).join(', ');
    const onPress = (): void => this.player.whenSettled(() => isFree() && this.play(SQUARES[square]));
    return <Button aria-label={name} aria-disabled={!isFree()} onPress={onPress} />;
  }

  /** The computer's reply is written with the move, so one undo takes back both. */
  private play(move?: string): void {
    this.player.act({ kind: 'turn', move, computer: this.computer });
  }

  /** Called only on the user's input: the computer never writes into a file that is merely being looked at. */
  private letComputerOpen(): void {
    if (this.isComputersTurn && this.frame?.index === this.frame?.lastIndex) this.play();
  }

  private restart(): void {
    this.player.actWhenSettled({ kind: 'setUp', directives: {} });
    this.player.whenSettled(() => this.frame?.lastIndex === 0 && this.letComputerOpen());
  }
}
