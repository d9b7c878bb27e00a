import { t } from '@vscode/l10n';
import { createRef, type VNode } from 'preact';
import type { Mode, SnakeSettings } from '../../../../core/games/snake/settings';
import { Button, sidewaysStep } from '../../buttons';
import type { Player } from '../../player';
import { Picker } from '../fields';

export function modeNames(): Record<Mode, readonly [name: string, description: string]> {
  return {
    auto: [t('Auto'), t('Faster every 10 points, with high scores')],
    manual: [t('Manual'), t('One step per key, for 60 seconds')],
    crosswall: [t('Crosswall'), t('Five lives, and through the walls')],
    versus: [t('Versus'), t('Race a computer snake for the fruit')],
    perfect: [t('Perfect'), t('Watch the computer fill the field')],
  };
}

export class SnakeMenu {
  private readonly level: Picker;
  private readonly element = createRef<HTMLDivElement>();

  constructor(player: Player) {
    this.level = new Picker(player, 'snake.level', t('Level'), [
      ['1', t('1: slow')],
      ['2', t('2: brisk')],
      ['3', t('3: fast')],
    ]);
  }

  render(onStart: (mode: string, level: string) => void, onCancel?: () => void): VNode {
    return (
      <div class="snake-menu" role="group" aria-label={t('New game')} ref={this.element}>
        {Object.entries(modeNames()).map(([mode, [name, description]]) => (
          <Button name={mode} label={name} onPress={() => onStart(mode, this.level.value)}>
            <strong>{name}</strong>
            <span>{description}</span>
          </Button>
        ))}
        <div class="field-row">
          {this.level.field()}
          {onCancel && <Button onPress={onCancel}>{t('Cancel')}</Button>}
        </div>
      </div>
    );
  }

  /** So that Enter plays the same mode again. */
  focusOn({ mode, level }: SnakeSettings): void {
    this.level.value = String(level);
    this.modeButtons.find(({ name }) => name === mode)?.focus();
  }

  /** Says whether it used the key. */
  onKey(event: KeyboardEvent): boolean {
    const { key, target } = event;
    if (target instanceof HTMLSelectElement) return false;
    const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
    const buttons = this.modeButtons;
    if (down) buttons.at((buttons.findIndex((each) => each === target) + down) % buttons.length)?.focus();
    this.level.step(sidewaysStep(event));
    return key.startsWith('Arrow');
  }

  private get modeButtons(): HTMLButtonElement[] {
    return [...(this.element.current?.querySelectorAll<HTMLButtonElement>('button[name]') ?? [])];
  }
}
