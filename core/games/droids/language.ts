import type { Analysis, Hover, Language, Options, Step } from '../../language/contract';
import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { countLeading } from '../../text/search';
import { RecordReader } from '../grid/record';
import { hintsAfter, stepOn } from '../grid/timeline';
import { readWorld } from './reader';
import { DanceReplay } from './replay';
import { droidsScene, type DroidsScene } from './scene';
import { poseOf, tickSentence } from './sentences';
import { costOfATick, type World } from './world';

/** In robot-ticks. A file is played again at every keystroke. */
const EDITOR_BUDGET = 300_000;

function affordableTicks(world: World): number {
  return Math.min(world.ticks, Math.floor(EDITOR_BUDGET / costOfATick(world)));
}

function caveatFor({ lastTick, file: { world } }: DanceReplay): string | undefined {
  if (lastTick === world.ticks) return undefined;
  return t('The editor replays {0} of the {1} ticks. scoresheet run plays them all', lastTick, world.ticks);
}

/** Stepping from here keeps the cursor on the same robot's orders. */
function stepFollowing(replay: DanceReplay, robot: number | undefined, tick: number): Step<DroidsScene> {
  const { end } = replay.file.sizeLine;
  return stepOn(
    {
      lastIndex: replay.lastTick,
      spanOf: (index) => (robot === undefined ? { start: end, end } : replay.spanOf(robot, index)),
      sentence: (index) => tickSentence(replay.at(index), robot),
      scene: (index) => droidsScene(replay.at(index), robot, caveatFor(replay)),
    },
    tick,
  );
}

/** The robot whose lines are the nearest above the offset. */
function robotAt({ file: { robotLines } }: DanceReplay, offset: number): number | undefined {
  const count = countLeading(robotLines.length, (i) => robotLines[i].start.whole.start <= offset);
  return count > 0 ? count - 1 : undefined;
}

function stepAt(replay: DanceReplay, offset: number): Step<DroidsScene> {
  const robot = robotAt(replay, offset);
  const line = robot === undefined ? undefined : replay.file.robotLines[robot].orders;
  if (robot === undefined || !line || offset < line.whole.start) return stepFollowing(replay, robot, 0);
  const offsets = replay.offsetsOf(robot);
  const passed = countLeading(offsets.length, (i) => offsets[i] < offset);
  return stepFollowing(replay, robot, offsets.length > 0 ? Math.max(1, passed) : 0);
}

function ending(replay: DanceReplay, robot: number): string {
  const pose = poseOf(replay.at(replay.lastTick), robot);
  return caveatFor(replay)
    ? t('Robot ID{0} is at {1} after tick {2}', robot, pose, replay.lastTick)
    : t('Robot ID{0} ends at {1}', robot, pose);
}

function hover(replay: DanceReplay, offset: number): Hover<never> | undefined {
  const robot = robotAt(replay, offset);
  if (robot === undefined) return undefined;
  const offsets = replay.offsetsOf(robot);
  const tick = countLeading(offsets.length, (i) => offsets[i] <= offset);
  if (offsets[tick - 1] === offset) {
    const { ticks } = replay.file.world;
    const unplayed =
      tick > ticks ? t('Never carried out: the run ends at tick {0}', ticks) : caveatFor(replay);
    const told = tick > replay.lastTick && unplayed ? unplayed : tickSentence(replay.at(tick), robot);
    return { span: replay.spanOf(robot, tick), paragraphs: [told] };
  }
  const { start, orders } = replay.file.robotLines[robot];
  const line = [start, orders].find((each) => each && each.start <= offset && offset <= each.end);
  const pilot = {
    orders: t('It follows its orders, then waits'),
    random: t('It has no order line, so it draws a random order each tick'),
    survival: t('The survival player steers it'),
  }[replay.file.world.robots[robot].pilot];
  return line && { span: { start: line.start, end: line.end }, paragraphs: [ending(replay, robot), pilot] };
}

type DroidsAnalysis = Analysis<Step<DroidsScene>>;

function analyze(text: string, options: Options): DroidsAnalysis {
  const reader = new RecordReader(text, options);
  const file = readWorld(reader);
  if (!file) {
    const nothing = (): undefined => undefined;
    return {
      problems: reader.problems.toArray(),
      games: [],
      stepAt: nothing,
      hover: nothing,
      hints: () => [],
    };
  }
  const replay = new DanceReplay(file, options.editing ? affordableTicks(file.world) : file.world.ticks);
  // With a line left out, the robots would not meet where they will once it is mended.
  if (reader.isSound && !reader.problems.hasError) replay.reportMishaps(reader);
  const caveat = caveatFor(replay);
  if (caveat) reader.report(file.sizeLine, 'hint', 'replay-cut-short', caveat);
  const lines: Span[] = file.robotLines.map(({ start }) => start);
  return {
    problems: reader.problems.toArray(),
    games: [{ span: { start: 0, end: text.length }, start: stepFollowing(replay, undefined, 0) }],
    stepAt: (offset) => stepAt(replay, offset),
    hover: (offset) => hover(replay, offset),
    hints: (span) => hintsAfter(lines, span, (robot) => ending(replay, robot)),
  };
}

export const droidsLanguage: Language<DroidsAnalysis> = { id: 'droids', analyze };
