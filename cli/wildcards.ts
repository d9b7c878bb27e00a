// Windows' shells hand `*.pgn` to a program as it is.
import { existsSync } from 'node:fs';
import { isAbsolute, normalize, parse, sep } from 'node:path';

/** The paths that `*` and `?` stand for, in name order. Any other path stays, and so does one that matches nothing. */
export async function expanded(path: string): Promise<string[]> {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const { escapePath, glob } = await import('tinyglobby');
  const { root } = parse(path);
  const pattern = path
    .slice(root.length)
    .replaceAll(sep, '/')
    .replace(/[^*?]+/g, (literal) => literal.split('/').map(escapePath).join('/'));
  const found = await glob(pattern, {
    cwd: root || '.',
    absolute: isAbsolute(path),
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  return found.length > 0 ? found.map((each) => normalize(each.replace(/\/$/, ''))).sort() : [path];
}
