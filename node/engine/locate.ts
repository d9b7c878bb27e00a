import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { t } from '../../core/text/l10n';
import { EngineFailure } from '../../core/chess/engine/program';

const DEFAULT_NAME = 'stockfish';
/** As in `stockfish-ubuntu-x86-64-avx2` or `stockfish_15.1_linux_x64`, but not the archive that it came in. */
const DOWNLOAD_NAME =
  /^stockfish(?:[-_][\d.]+)?[-_](?:windows|win|ubuntu|linux|macos|android|x64)[\w-]*(?:\.exe)?$/i;

function usualFolders(): string[] {
  const { ProgramFiles = '', LOCALAPPDATA = '' } = process.env;
  return process.platform === 'win32'
    ? [
        join(ProgramFiles, 'Stockfish'),
        join(LOCALAPPDATA, 'Microsoft/WinGet/Links'),
        join(homedir(), 'scoop/shims'),
      ]
    : ['/usr/games', '/usr/local/bin', '/usr/bin', '/opt/homebrew/bin', '/opt/local/bin', '/snap/bin'];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * Stockfish's download unpacks to a folder `stockfish`. The build with the shortest name runs on the most processors.
 */
function downloadsIn(folder: string): string[] {
  return [folder, join(folder, 'stockfish')].flatMap((place) =>
    namesIn(place)
      .filter((name) => DOWNLOAD_NAME.test(name))
      .sort((a, b) => a.length - b.length)
      .map((name) => join(place, name)),
  );
}

/** npm adds a project's own commands to the path, and a `stockfish` among those is no native engine. */
function foldersOnPath(): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !/node_modules[\\/]\.bin$/.test(folder));
}

function* placesOf(name: string): Generator<string> {
  const endings = process.platform === 'win32' ? ['', '.exe'] : [''];
  const folders = /[\\/]/.test(name) ? [''] : [...foldersOnPath(), ...usualFolders()];
  for (const folder of folders) {
    yield* endings.map((ending) => join(folder, name + ending));
    if (name === DEFAULT_NAME) yield* downloadsIn(folder);
  }
}

/**
 * With no name it looks for Stockfish, and may find none. Relative paths are never tried: they would let the open folder
 * supply the program.
 */
export function locateEngine(named: string = ''): string | undefined {
  const name = named.trim().replace(/^~(?=[\\/])/, homedir());
  for (const path of placesOf(name || DEFAULT_NAME)) if (isAbsolute(path) && isProgram(path)) return path;
  if (name === '') return undefined;
  throw new EngineFailure(
    t('There is no program at {0}. Give the full path of a UCI engine, or built-in.', name),
  );
}
