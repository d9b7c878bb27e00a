// Runs a world. The output of an interrupted run plus that of its resumption equals the output of an unbroken run.
import { setImmediate } from 'node:timers/promises';
import { Dance } from '../../../core/games/droids/dance';
import { costOfATick, type World } from '../../../core/games/droids/world';
import { printable } from '../../../core/text/printable';
import { EXIT } from '../../../node/files/failure';
import { reportFailure, type Arguments } from '../../command';
import { drained, stderr, stdout } from '../../io/output';
import { ProgressLine } from '../../io/progress';
import { askedJobs } from '../../options';
import { stepOnTerminal, wantsStepper } from '../../stepper';
import { tickRunnerFor } from './tickRunner';
import { dancePlayback } from './playback';
import { printGrid, printMishaps, printOpening, printFinalPoses } from './print';
import { loadRun, saveFile, saveRun } from './save';

const ROBOT_TICKS_BETWEEN_SIGNALS = 200_000;

export interface WorldOrigin {
  /** The world file, or `-`. */
  readonly path: string;
  /** How the name of a save starts, unless the call gives one. */
  readonly saveStem: string;
  /** The call that runs this world again. */
  readonly call: string;
}

async function playOut(
  dance: Dance,
  jobs: number | undefined,
  everyGrid: boolean,
  stop: AbortSignal,
): Promise<void> {
  const { ticks } = dance.world;
  const stride = everyGrid ? 1 : Math.ceil(ROBOT_TICKS_BETWEEN_SIGNALS / costOfATick(dance.world));
  const tickRunner = await tickRunnerFor(dance, jobs);
  const progress = new ProgressLine();
  try {
    while (dance.tick < ticks && !stop.aborted && !stdout.isClosed) {
      for (const end = Math.min(ticks, dance.tick + stride); dance.tick < end;) {
        tickRunner.playTick();
        printMishaps(dance, progress);
        if (everyGrid && dance.tick < ticks) printGrid(dance);
      }
      stdout.flush();
      await drained();
      progress.show(`Tick ${dance.tick} of ${ticks}. Ctrl-C saves`);
      // Wait twice, so that the event loop surely passes the phase in which Node handles signals.
      await setImmediate();
      await setImmediate();
    }
  } finally {
    progress.clear();
    tickRunner.stop();
  }
}

export async function runWorld(world: World, origin: WorldOrigin, args: Arguments): Promise<number> {
  const jobs = askedJobs(args);
  const resumed = args.text('resume');
  const memory = new SharedArrayBuffer(Dance.bytesFor(world));
  const dance = resumed === undefined ? Dance.start(world, memory) : loadRun(resumed, world, memory);
  const askedPath = args.text('save');
  // Fails now, not after a long run.
  if (askedPath !== undefined) saveFile(askedPath, world, world.ticks);
  const save = (state: Dance): number => {
    const savePath = saveRun(state, askedPath ?? resumed, origin.saveStem, (refusal) =>
      reportFailure('scoresheet', refusal),
    );
    stderr.line(printable(`Saved at tick ${state.tick} of ${world.ticks}. To carry on:`));
    stderr.line(printable(`  ${origin.call} --resume ${shellWord(savePath)}`));
    return EXIT.interrupted;
  };

  const playback = wantsStepper(args) ? dancePlayback(dance.copy()) : undefined;
  const stepperExit = playback && (await stepOnTerminal(origin.path, args, playback));
  if (playback && stepperExit?.ending === 'interrupted') return save(playback.at(stepperExit.index));
  if (stepperExit?.ending === 'quit') return EXIT.ok;

  // The listener stays until the end, so a second Ctrl-C cannot cut the save short.
  const interruption = new AbortController();
  process.on('SIGINT', () => interruption.abort());
  if (resumed === undefined) printOpening(dance);
  await playOut(dance, jobs, wantsStepper(args) && !stepperExit, interruption.signal);
  if (interruption.signal.aborted && dance.tick < world.ticks) return save(dance);
  printGrid(dance);
  printFinalPoses(dance);
  return EXIT.ok;
}

export function shellWord(text: string): string {
  return /^[\w./:\\-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
