import { runCommand } from './command';
import { check } from './commands/check';

void runCommand('scoresheet check', check, process.argv.slice(3));
