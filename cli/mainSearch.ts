import { runCommand } from './command';
import { SEARCH_COMMANDS } from './commands/searching';

const [name, ...rest] = process.argv.slice(2);
void runCommand(`scoresheet ${name}`, SEARCH_COMMANDS[name], rest);
