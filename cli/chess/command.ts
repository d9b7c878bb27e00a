import { runCommand, type Command } from '../command';
import type { Notation } from './replay';
import { CHESS_OPTIONS, runChess } from './run';

const HELP: Omit<Command, 'run'> = {
  usage: '[options] FILE',
  summary: `Checks a chess game and prints each move as a sentence.
FILE has one move to a line, like a1-a3, unless it ends in .pgn. Use - for standard input.`,
  options: CHESS_OPTIONS,
  remarks: `Exit codes:
  0 every move is valid   1 invalid move   2 scan error   3 parse error
  64 wrong call   65 no game, or file over 64 MB   66 unreadable file

Example:
  $ printf 'e2-e4\\ne7-e5\\n' | chess --rules -
  1. white pawn moves from e2 to e4
  2. black pawn moves from e7 to e5`,
};

export function runChessCommand(notation: Notation): void {
  const command: Command = { ...HELP, run: (args) => runChess(args.onlyFile(), notation, args) };
  void runCommand('chess', command, process.argv.slice(2));
}
