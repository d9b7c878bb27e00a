// What the small games add to `scoresheet`. Their modules load only when they are called.
import type { Command, OptionTable, Runner } from '../command';
import { STEP_OPTION } from '../options';

const VIEW_OPTIONS: OptionTable = {
  ...STEP_OPTION,
  animate: { help: 'play a small game by the clock: Space pauses, + and - change the speed' },
};

const DROIDS_OPTIONS: OptionTable = {
  ...VIEW_OPTIONS,
  jobs: { value: 'N', help: 'at most N threads, for worlds of 8,000 or more AI robots (default: all cores)' },
  save: { value: 'FILE', help: 'where Ctrl-C saves the robots (default: beside the world file)' },
  resume: { value: 'FILE', help: 'carry on from saved robots' },
};

function recordRunner(language: 'tictactoe' | 'chifoumi' | 'snake'): Runner {
  return {
    options: VIEW_OPTIONS,
    run: async (path, args) => (await import('./runRecord')).runRecord(language, path, args),
  };
}

export const SMALL_GAME_RUNNERS: Readonly<Record<string, Runner>> = {
  droids: {
    options: DROIDS_OPTIONS,
    run: async (path, args) => (await import('./droids/commands')).runWorldFile(path, args),
  },
  tictactoe: recordRunner('tictactoe'),
  chifoumi: recordRunner('chifoumi'),
  snake: recordRunner('snake'),
};

export const SMALL_GAME_COMMANDS: Readonly<Record<string, Command>> = {
  play: {
    usage: '[options] tictactoe | snake | chifoumi [NAME NAME] [TARGET]',
    summary: 'Plays a small game. With no terminal, choices are read from standard input.',
    options: {
      out: { value: 'FILE', help: "write the game's record" },
      computer: { value: 'SEAT', help: '1, 2 or none (default: 2 in tictactoe, none in chifoumi)' },
      level: { value: 'LEVEL', help: 'tictactoe: simple (the default) or perfect; snake: 1, 2 or 3' },
      mode: { value: 'MODE', help: 'snake: manual, auto, crosswall, versus or perfect' },
      seed: { value: 'N', help: "snake's fruit and obstacles, or the computer's hands in chifoumi" },
    },
    remarks: 'Snake: z q s d or the arrows steer, Space pauses. Esc quits any game.',
    run: async (args) => (await import('./play')).play(args),
  },
  new: {
    usage: '[options] droids',
    summary: 'Prints a random world of dancing robots.',
    options: {
      seed: { value: 'N', help: 'the same seed gives the same world' },
      run: { help: 'run the world instead of printing it' },
      ...DROIDS_OPTIONS,
    },
    run: async (args) => (await import('./droids/commands')).newWorld(args),
  },
};
