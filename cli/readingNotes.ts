// Warns once, at the end of a command, that some text was not UTF-8 and was read as Windows-1252.
import { printable } from '../core/text/printable';
import { stderr } from './io/output';

const paths = new Set<string>();

export function noteGuessedEncoding(path: string): void {
  paths.add(path);
}

export function tellGuessedEncoding(command: string): void {
  if (paths.size === 0) return;
  const [first, ...others] = paths;
  const files = others.length === 0 ? `${first} is` : `${first} and ${others.length} more are`;
  const advice = 'If letters come out wrong, give --encoding, such as windows-1251';
  stderr.line(
    printable(`${command.split(' ')[0]}: ${files} not all UTF-8, and so read as Windows-1252. ${advice}`),
  );
}
