// A misspelled option would quietly do nothing, so it is refused.
import { quoted } from '../core/text/printable';

export function checkOptions(call: string, options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null)
    throw new TypeError(`The options of ${call} are an object, with ${names.join(', ')}`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown) throw new TypeError(`${call} has no option ${quoted(unknown)}. It has ${names.join(', ')}`);
}
