// An engine's options: those that it declares, and whether a value fits one.
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';

/** By name. UCI does not mind the case of a name. */
export type EngineOptions = Readonly<Record<string, string>>;

export interface DeclaredOption {
  readonly name: string;
  readonly type: string;
  readonly least: number;
  readonly most: number;
}

/** Reads `option name Hash type spin default 16 min 1 max 1024`. */
export function readOption(words: readonly string[]): DeclaredOption | undefined {
  const typeAt = words.indexOf('type');
  if (words[0] !== 'option' || typeAt < 3) return undefined;
  const bound = (word: string, otherwise: number): number =>
    words.includes(word, typeAt) ? Number(words[words.indexOf(word, typeAt) + 1]) : otherwise;
  return {
    name: words.slice(2, typeAt).join(' '),
    type: words[typeAt + 1],
    least: bound('min', -Infinity),
    most: bound('max', Infinity),
  };
}

/** An engine ignores such a value without a word. A line break would also start another command. */
export function whyUnfit({ name, type, least, most }: DeclaredOption, value: string): string | undefined {
  if (/\p{Cc}/u.test(value)) return t('The value of {0} must be one line of text.', name);
  if (type === 'check' && value !== 'true' && value !== 'false')
    return t('{0} takes true or false, not {1}.', name, quoted(value));
  if (type === 'spin' && least === most && value !== String(least))
    return t('{0} can only be {1}.', name, least);
  if (type === 'spin' && !(/^-?\d+$/.test(value) && Number(value) >= least && Number(value) <= most))
    return t('{0} takes a whole number from {1} to {2}, not {3}.', name, least, most, quoted(value));
  return undefined;
}

/** The nearest value that the option takes. */
export function fitted({ type, least, most }: DeclaredOption, value: string): string {
  return type === 'spin' ? String(Math.max(least, Math.min(Number(value), most))) : value;
}
