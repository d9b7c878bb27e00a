import { usageFailure } from '../../node/files/failure';
import { MOVE_FILE } from '../chess/replayMoveFile';
import { PGN } from '../chess/replayPgn';
import { CHESS_OPTIONS, runChess } from '../chess/run';
import type { Command, Runner } from '../command';
import { FILE_OPTIONS, languageFor } from '../gameFiles';
import { SMALL_GAME_RUNNERS } from '../games/registry';

const RUNNERS: Readonly<Record<string, Runner>> = {
  chess: { options: CHESS_OPTIONS, run: (path, args) => runChess(path, MOVE_FILE, args) },
  pgn: { options: CHESS_OPTIONS, run: (path, args) => runChess(path, PGN, args) },
  ...SMALL_GAME_RUNNERS,
};

const ALL_OPTIONS = Object.values(RUNNERS).flatMap(({ options }) => Object.entries(options));

export const run: Command = {
  usage: '[options] FILE',
  summary: "Prints a game's sentences.",
  options: { ...Object.fromEntries(ALL_OPTIONS), ...CHESS_OPTIONS, ...FILE_OPTIONS },
  remarks:
    'Exit codes: 0 valid, 1 invalid move, 2 scan error, 3 parse error, 64 wrong call,\n65 unusable input, 66 unreadable file.',
  run(args) {
    const path = args.onlyFile();
    const { id } = languageFor(path, args);
    const foreign = [...args.given.keys()].find(
      (name) => !(name in FILE_OPTIONS) && !(name in RUNNERS[id].options),
    );
    if (foreign) throw usageFailure(`--${foreign} does not apply to a .${id} file`);
    return RUNNERS[id].run(path, args);
  },
};
