// The file that a call names, as a source of text.
import { fstatSync } from 'node:fs';
import { quoted } from '../core/text/printable';
import { loadIconv } from '../node/files/decoder';
import { unreadable, usageFailure } from '../node/files/failure';
import { Source } from '../node/files/source';
import type { Arguments, OptionTable } from './command';
import { noteGuessedEncoding, noteLeftOut } from './readingNotes';

export const STANDARD_INPUT = '-';

export const ENCODING_OPTION: OptionTable = {
  encoding: {
    value: 'NAME',
    help: 'how the file was saved, like windows-1251 (default: UTF-8, else Windows-1252)',
  },
};

export async function encodingFor(args: Arguments): Promise<string | undefined> {
  const encoding = args.text('encoding');
  if (encoding === undefined) return undefined;
  const isKnown: boolean = (await loadIconv()).encodingExists(encoding);
  if (isKnown) return encoding;
  throw usageFailure(`--encoding takes a name like utf-8 or windows-1251, not ${quoted(encoding)}`);
}

/**
 * With `warns`, a guessed encoding and what is not carried over are reported at the end. Turn it off if the file's text
 * is never printed.
 */
export async function sourceFor(path: string, args: Arguments, warns: boolean = true): Promise<Source> {
  const options = {
    name: path,
    encoding: await encodingFor(args),
    mustHoldGame: args.operands.includes(path) || args.every.some(({ value }) => value === path),
    onGuess: warns ? (): void => noteGuessedEncoding(path) : undefined,
    onLeftOut: warns ? noteLeftOut : undefined,
  };
  if (path !== STANDARD_INPUT) return new Source(path, options);
  // Node would read a folder as an empty stream.
  if (fstatSync(0).isDirectory()) throw unreadable(path, { code: 'EISDIR' });
  return new Source(process.stdin, options);
}
