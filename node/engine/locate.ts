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

function* placesOf(name: string): Generator<string> {
  const endings = process.platform === 'win32' ? ['', '.exe'] : [''];
  const folders = /[\\/]/.test(name)
    ? ['']
    : [...(process.env.PATH ?? '').split(delimiter), ...usualFolders()];
  for (const folder of folders) {
    yield* endings.map((ending) => join(folder, name + ending));
    if (name === DEFAULT_NAME) yield* downloadsIn(folder);
  }
}

/** Relative paths are never tried: they would let the open folder supply the program. */
export function locateEngine(named: string = ''): string {
  const name = named.trim().replace(/^~(?=[\\/])/, homedir()) || DEFAULT_NAME;
  for (const path of placesOf(name)) if (isAbsolute(path) && isProgram(path)) return path;
  throw new EngineFailure(
    named.trim() === ''
      ? t(
          'No chess engine was found. Install Stockfish (apt install stockfish, brew install stockfish, or from stockfishchess.org), or name a UCI engine with the setting scoresheet.engine.path or with --engine.',
        )
      : t('There is no program at {0}. Give the full path of a UCI engine.', name),
  );
}
