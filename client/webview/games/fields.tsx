import type { ComponentChildren, VNode } from 'preact';
import type { Player } from '../player';
import './fields.css';

/** One of a few values, chosen from a list. The host stores it under its name. */
export class Picker {
  constructor(
    private readonly player: Player,
    private readonly name: string,
    private readonly label: string,
    private readonly options: readonly (readonly [value: string, label: string])[],
    private readonly initial: string = options[0][0],
  ) {}

  get value(): string {
    const stored = this.player.state.choices?.[this.name];
    return this.options.find(([value]) => value === stored)?.[0] ?? this.initial;
  }

  set value(value: string) {
    const { player } = this;
    if (value !== this.value) player.remember({ choices: { ...player.state.choices, [this.name]: value } });
  }

  /** To a later or an earlier option, if there is one. */
  step(by: number): void {
    const index = this.options.findIndex(([value]) => value === this.value);
    this.value = this.options[index + by]?.[0] ?? this.value;
  }

  select({ onChange, disabled }: { onChange?(): void; disabled?: boolean } = {}): VNode {
    const choose = (value: string): void => {
      this.value = value;
      onChange?.();
    };
    return (
      <select
        aria-label={this.label}
        title={this.label}
        value={this.value}
        disabled={disabled}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {this.options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    );
  }

  /** With its label in view. */
  field(options?: Parameters<Picker['select']>[0]): VNode {
    return <Field label={this.label}>{this.select(options)}</Field>;
  }
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** Such a key belongs to the control that has the focus, not to the game. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return key === ' ' || key === 'Enter';
  return target instanceof HTMLSelectElement;
}
