// Sets the options of one running engine: each only if the engine has it, and only when its value changes.
import {
  fitted,
  readOption,
  whyUnfit,
  type DeclaredOption,
  type EngineOptions,
} from '../../core/chess/engine/options';
import { t } from '../../core/text/l10n';
import { quoted } from '../../core/text/printable';
import type { EngineSession } from './session';

/** Each search needs its own values of these. */
const OWN_OPTIONS = ['multipv', 'uci_chess960'];

export class OptionSetter {
  private readonly declared = new Map<string, DeclaredOption>();
  private readonly values = new Map<string, string>();

  constructor(
    private readonly session: EngineSession,
    private readonly warn: (message: string) => void,
  ) {}

  /** Takes each line of the answer to `uci`. */
  declare(words: readonly string[]): void {
    const option = readOption(words);
    if (option) this.declared.set(option.name.toLowerCase(), option);
  }

  has(name: string): boolean {
    return this.declared.has(name.toLowerCase());
  }

  /** The user's come after ours, and so win. */
  setAll(defaults: EngineOptions, users: EngineOptions): void {
    const wanted = new Map<string, string>();
    for (const [name, value] of Object.entries(defaults)) wanted.set(name.toLowerCase(), value);
    for (const [name, value] of Object.entries(users))
      if (this.accepts(name, value)) wanted.set(name.toLowerCase(), value);
    for (const [name, value] of wanted) this.offer(name, value);
  }

  /** For a value of our own, which the engine is free to lack. */
  offer(name: string, value: string): void {
    const option = this.declared.get(name.toLowerCase());
    if (!option || this.values.get(option.name) === value) return;
    this.values.set(option.name, value);
    const setting = option.type === 'button' ? '' : ` value ${fitted(option, value)}`;
    this.session.send(`setoption name ${option.name}${setting}`);
  }

  /** For a value of our own, whose lack the user will notice. */
  require(name: string, value: string): void {
    if (this.has(name)) this.offer(name, value);
    else this.warnOfLack(name);
  }

  private accepts(name: string, value: string): boolean {
    const option = this.declared.get(name.toLowerCase());
    if (!option) {
      this.warnOfLack(name);
      return false;
    }
    const reason = OWN_OPTIONS.includes(name.toLowerCase())
      ? t('Scoresheet sets {0} for each search.', option.name)
      : whyUnfit(option, value);
    if (reason) this.warn(t('An option of the engine {0} is left out. {1}', this.session.name, reason));
    return !reason;
  }

  private warnOfLack(name: string): void {
    this.warn(t('The engine {0} has no option {1}.', this.session.name, quoted(name)));
  }
}
