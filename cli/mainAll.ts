import { quoted } from '../core/text/printable';
import { usageFailure } from '../node/files/failure';
import { columns, runCommand, type Command } from './command';
import { check } from './commands/check';
import { compare } from './commands/compare';
import { convert } from './commands/convert';
import { diff } from './commands/diff';
import { fetch } from './commands/fetch';
import { format } from './commands/format';
import { gaps } from './commands/gaps';
import { gitSetup } from './commands/gitSetup';
import { lsp } from './commands/lsp';
import { merge } from './commands/merge';
import { mergeFile } from './commands/mergeFile';
import { repair } from './commands/repair';
import { report } from './commands/report';
import { review } from './commands/review';
import { run } from './commands/run';
import { SEARCH_COMMANDS } from './commands/searching';
import { SMALL_GAME_COMMANDS } from './games/registry';
import { withOutOption } from './outOption';

const COMMANDS: Readonly<Record<string, Command>> = {
  check,
  run,
  convert: withOutOption(convert),
  format: withOutOption(format),
  repair,
  review: withOutOption(review),
  fetch,
  ...SEARCH_COMMANDS,
  report: withOutOption(report),
  merge: withOutOption(merge),
  gaps,
  compare,
  diff,
  'merge-file': mergeFile,
  'git-setup': gitSetup,
  lsp,
  ...SMALL_GAME_COMMANDS,
};

const overview: Command = {
  usage: 'COMMAND [options] …',
  summary: `Checks, converts and studies games kept as plain text.

Commands:
${columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary.split(/(?<=\.)\s/)[0]]))}`,
  options: {},
  remarks: 'Each command has its own --help.',
  run({ operands }) {
    throw usageFailure(operands.length > 0 ? `unknown command ${quoted(operands[0])}` : 'no command given');
  },
};

const [name = '', ...rest] = process.argv.slice(2);
if (Object.hasOwn(COMMANDS, name)) void runCommand(`scoresheet ${name}`, COMMANDS[name], rest);
else void runCommand('scoresheet', overview, process.argv.slice(2, 3));
