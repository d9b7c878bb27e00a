import { printable } from '../../core/text/printable';
import type { Change, GameChanges } from '../../core/versions/changes';
import { condensed } from '../../core/versions/condensed';
import { diffFile } from '../../core/versions/diffFile';
import { finished } from '../../core/work/work';
import { EXIT, unreadable, usageFailure } from '../../node/files/failure';
import { formatOf } from '../../node/files/formats';
import { isArchive } from '../../node/files/archiveNames';
import { decodeVersion, readBytes } from '../../node/versions/version';
import { RULE_OPTIONS, readingOptions } from '../chess/options';
import type { Arguments, Command } from '../command';
import { FILE_OPTIONS, notChess } from '../gameFiles';
import { languageOfVersions } from '../git/language';
import { STANDARD_INPUT, encodingFor, sourceFor } from '../input';
import { stdout, type Style } from '../io/output';
import { noteGuessedEncoding } from '../readingNotes';
import { counted, json } from '../report';

const MARKS: Readonly<Record<Change['kind'], readonly [string, Style]>> = {
  added: ['+', 'green'],
  removed: ['-', 'red'],
  changed: ['~', 'yellow'],
  promoted: ['^', 'cyan'],
  moved: ['>', 'cyan'],
};

async function textOf(path: string, name: string, args: Arguments): Promise<string> {
  if (path === STANDARD_INPUT || isArchive(path) || formatOf(path)) {
    let text = '';
    for await (const block of (await sourceFor(path, args)).blocks()) text += block;
    return text;
  }
  const version = await decodeVersion(readBytes(path), await encodingFor(args));
  if (typeof version === 'string') throw unreadable(name, version);
  if (version.isGuessed) noteGuessedEncoding(name);
  return version.text;
}

async function compared(
  paths: readonly string[],
  names: readonly string[],
  args: Arguments,
): Promise<GameChanges[]> {
  const language = languageOfVersions(names, args);
  if (!language.isChess) throw notChess(names[1], language);
  const [old, now] = [await textOf(paths[0], names[0], args), await textOf(paths[1], names[1], args)];
  return finished(diffFile(old, now, language, readingOptions(args)));
}

function marked(kind: Change['kind'], text: string): string {
  const [mark, style] = MARKS[kind];
  return stdout.styled(style, printable(`${mark} ${text}`));
}

function print(games: readonly GameChanges[], args: Arguments): void {
  for (const game of games) {
    if (args.has('json')) {
      stdout.line(json(game));
      continue;
    }
    const { kind, title, oldNumber, changes } = condensed(game);
    if (kind === 'changed' || (kind !== 'moved' && changes.length > 0))
      stdout.line(stdout.styled('bold', printable(title)));
    else
      stdout.line(
        marked(kind, kind === 'moved' ? `${title} is moved from place ${oldNumber}` : `${title} is ${kind}`),
      );
    for (const change of changes) stdout.line(`  ${marked(change.kind, change.description)}`);
  }
}

/** Git gives a path, then a file, a hash and a mode for each side, then the new path of a renamed file. */
async function runForGit(args: Arguments): Promise<number> {
  const { operands } = args;
  if (![1, 7, 9].includes(operands.length)) throw usageFailure('--git takes the arguments that git gives');
  const [path, oldFile, , oldMode, newFile, , newMode, newPath = path] = operands;
  const heading = (text: string): void => stdout.line(stdout.styled('bold', printable(`diff ${text}`)));
  if (operands.length === 1) {
    heading(`${path}: it has a conflict to resolve`);
    return EXIT.ok;
  }
  const games = await compared([oldFile, newFile], [path, newPath], args);
  const fate = oldMode === '.' ? ': a new file' : newMode === '.' ? ': deleted' : '';
  heading(path === newPath ? path + fate : `${path}: renamed to ${newPath}`);
  if (!fate && oldMode !== newMode) stdout.line(`Its mode ${oldMode} is now ${newMode}`);
  if (games.length === 0) stdout.line('No game has changed, except perhaps in its layout or spelling');
  print(games, args);
  return EXIT.ok;
}

export const diff: Command = {
  usage: '[options] OLD NEW',
  summary:
    'Says what changed in the games: tags, lines, comments and signs. Layout and spelling are no change.',
  options: {
    json: { help: 'print one JSON object for each game that changed' },
    git: { help: 'take the arguments that git diff gives, and exit 0 for changes too' },
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks: 'Exit codes: 0 no change, 1 changes, 64 wrong call, 66 unreadable file.',
  async run(args) {
    if (args.has('git')) return runForGit(args);
    const { operands } = args;
    if (operands.length !== 2)
      throw usageFailure(`expected OLD and NEW, got ${counted(operands.length, 'file')}`);
    if (operands.every((path) => path === STANDARD_INPUT))
      throw usageFailure('only one of OLD and NEW can be -');
    const games = await compared(operands, operands, args);
    print(games, args);
    return games.length > 0 ? EXIT.invalid : EXIT.ok;
  },
};
