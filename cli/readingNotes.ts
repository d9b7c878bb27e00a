// Says once, at the end of a command, what was not carried over from a file, and which text was read as Windows-1252.
import { printable } from '../core/text/printable';
import { stderr } from './io/output';

const paths = new Set<string>();
const leftOut = new Set<string>();

export function noteGuessedEncoding(path: string): void {
  paths.add(path);
}

export function noteLeftOut(message: string): void {
  leftOut.add(message);
}

export function tellReadingNotes(command: string): void {
  const [program] = command.split(' ');
  for (const message of leftOut) stderr.line(`${program}: ${message}`);
  if (paths.size === 0) return;
  const [first, ...others] = paths;
  const files = others.length === 0 ? `${first} is` : `${first} and ${others.length} more are`;
  const advice = 'If letters come out wrong, give --encoding, such as windows-1251';
  stderr.line(printable(`${program}: ${files} not all UTF-8, and so read as Windows-1252. ${advice}`));
}
