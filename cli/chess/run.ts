// Plays one chess game: the `chess` command, and `scoresheet run` on a chess file.
import { basename } from 'node:path';
import { EXIT } from '../../node/files/failure';
import type { Arguments, OptionTable } from '../command';
import { ENCODING_OPTION, sourceFor } from '../input';
import { stderr, stdout } from '../io/output';
import { STEP_OPTION } from '../options';
import { MOST_EXPLAINED, explain, locate, problemLine } from '../report';
import { stepOnTerminal } from '../stepper';
import { display } from './display';
import { GAME_OPTION, RULE_OPTIONS, readingOptions } from './options';
import { sentenceLines, stepLines } from './print';
import type { Notation, ReplayedGame } from './replay';

export const CHESS_OPTIONS: OptionTable = {
  ...RULE_OPTIONS,
  ...STEP_OPTION,
  'display-text': { short: 't', help: '--step with a text board (T C F D R P; White in capitals)' },
  'display-X': { short: 'x', help: 'step through the game on a graphical board, in the browser' },
  explain: { help: 'show where an error is, why, and how to fix it (the default in a terminal)' },
  ...GAME_OPTION,
  ...ENCODING_OPTION,
};

/** Resolves to whether the user left by Ctrl-C. */
async function show(replay: ReplayedGame, path: string, args: Arguments): Promise<boolean> {
  const withBoard = args.has('display-text');
  if ((withBoard || args.has('step')) && stdout.isTerminal) {
    const stepperExit = await stepOnTerminal(path, args, {
      firstIndex: 0,
      lastIndex: replay.start.lastIndex + (replay.invalidMove ? 1 : 0),
      linesAt: (index) => [...stepLines(replay, index, withBoard), ''],
    });
    if (stepperExit) return stepperExit.ending === 'interrupted';
  }
  await stdout.lines(sentenceLines(replay, withBoard));
  return false;
}

export async function runChess(path: string, notation: Notation, args: Arguments): Promise<number> {
  const options = readingOptions(args);
  const source = await sourceFor(path, args, notation.id === 'pgn');
  const replay = await notation.replay(source, options, args.integer('game', 1));
  if (replay.headline) stderr.line(replay.headline);
  else if (await show(replay, path, args)) return EXIT.interrupted;

  if (args.has('explain') || stderr.isTerminal) {
    const grave = replay.problems.filter(({ severity }, i) => severity === 'error' || i < MOST_EXPLAINED);
    for (const problem of grave) explain(path, replay.excerpt, problem);
  } else {
    for (const problem of locate(replay.excerpt, replay.unreported ?? []))
      stderr.line(problemLine(stderr, path, problem));
  }
  if (args.has('display-X') && !replay.headline) {
    await display({ title: basename(path), language: notation.id, text: replay.excerpt.text, options });
  }
  return replay.exitCode;
}
