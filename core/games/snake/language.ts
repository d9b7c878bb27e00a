import type { Analysis, Change, Hover, Language, Options, Refusal, Step } from '../../language/contract';
import { t } from '../../text/l10n';
import { lineEnd } from '../../text/lines';
import { countLeading } from '../../text/search';
import type { SetUp } from '../grid/actions';
import { hintsAfter, startSpan, stepOn, type Timeline } from '../grid/timeline';
import { directiveLines, newGame, unwritable } from '../grid/writing';
import { SnakeGame } from './game';
import { playPerfectly } from './perfect';
import type { RepeatedMove } from './reader';
import { SnakeReplay } from './replay';
import { snakeScene, type SnakeScene } from './scene';
import { eventsOf, sentence, endingText } from './sentences';
import { extension, lettersOf, moveLines } from './writer';

/** More moves of a game that runs by the clock, ahead of its text. */
export interface Ticks {
  readonly kind: 'ticks';
  /** The record must have this seed and this many ticks, or it is another game's. */
  readonly seed: number;
  readonly after: number;
  readonly moves: string;
  /** The record may also hold the first of these moves already. */
  readonly mayOverlap?: boolean;
}

export type SnakeAction = Ticks | SetUp;

function timelineOf(replay: SnakeReplay): Timeline<SnakeScene> {
  const { text, record, played, lastTick } = replay;
  return {
    lastIndex: lastTick,
    spanOf(tick) {
      const { start, end } = tick === 0 ? startSpan(text, played.at(0)) : replay.moveAt(tick);
      return { start, end };
    },
    sentence: (tick) => sentence(replay.at(tick)),
    scene(tick) {
      const game = replay.at(tick);
      const canResume =
        replay.isWhole && tick === lastTick && !game.ending && game.settings.mode !== 'perfect';
      const isBlank = replay.isWhole && lastTick === 0 && !record.namesMode;
      return snakeScene(game, isBlank, canResume ? lettersOf(played) : undefined);
    },
  };
}

function lastTickOf({ lastTick }: SnakeReplay, move: RepeatedMove | undefined): number {
  return Math.min(move?.lastTick ?? 0, lastTick);
}

/** Between two moves that touch, the cursor belongs to the first, which it has just passed. */
function tickAt(replay: SnakeReplay, offset: number): number {
  const { played } = replay;
  const count = countLeading(played.length, (i) => played[i].start <= offset);
  return lastTickOf(replay, played[count - (played[count - 2]?.end === offset ? 2 : 1)]);
}

function statusAfter(replay: SnakeReplay, move: RepeatedMove): string {
  const game = replay.at(lastTickOf(replay, move));
  const status = t('Tick {0}, score {1}', game.tick, game.snake.score);
  return game.ending ? `${status}. ${endingText(game)}` : status;
}

function hover(replay: SnakeReplay, offset: number): Hover<never> | undefined {
  const { played } = replay;
  const move = played.at(countLeading(played.length, (i) => played[i].end <= offset));
  if (!move || move.start > offset) return undefined;
  const lastTick = lastTickOf(replay, move);
  const told: string[] = [];
  for (let tick = move.firstTick; tick <= lastTick; tick++) {
    const game = replay.at(tick);
    if (tick === lastTick || eventsOf(game).length > 0) told.push(sentence(game));
  }
  const score = t('Score: {0}', replay.at(lastTick).snake.score);
  return { span: { start: move.start, end: move.end }, paragraphs: [...told, score] };
}

/** The computer plays a perfect game at once, and the preview then replays it at the viewer's pace. */
function setUp(text: string, action: SetUp): Change {
  const { settings } = new SnakeReplay(directiveLines(action.directives).join('\n'), {}).record;
  const moves = settings.mode === 'perfect' ? playPerfectly(new SnakeGame(settings)) : '';
  return newGame(text, action, moveLines(moves));
}

function act(
  { text, record, played, lastTick, isWhole }: SnakeReplay,
  action: SnakeAction,
): Change | Refusal {
  if (action.kind === 'setUp') return setUp(text, action);
  if (action.kind !== 'ticks') return unwritable();
  const written = lettersOf(played).slice(action.after);
  const fits = action.mayOverlap
    ? action.after <= lastTick && action.moves.startsWith(written)
    : action.after === lastTick;
  if (!isWhole || !fits || action.seed !== record.settings.seed) {
    return { refusal: t('The text has changed meanwhile, so nothing was written') };
  }
  return extension(text, played.at(-1), action.moves.slice(written.length));
}

type SnakeAnalysis = Analysis<Step<SnakeScene>, SnakeAction>;

function analyze(text: string, options: Options): SnakeAnalysis {
  const replay = new SnakeReplay(text, options);
  const timeline = timelineOf(replay);
  const lineEnders = replay.played.filter((move, i, all) => move.lineStart !== all.at(i + 1)?.lineStart);
  const lines = lineEnders.map(({ lineStart, end }) => ({ start: lineStart, end: lineEnd(text, end) }));
  return {
    problems: replay.problems,
    games: [{ span: { start: 0, end: text.length }, start: stepOn(timeline, 0) }],
    stepAt: (offset) => stepOn(timeline, tickAt(replay, offset)),
    hover: (offset) => hover(replay, offset),
    hints: (span) => hintsAfter(lines, span, (i) => statusAfter(replay, lineEnders[i])),
    act: (_, action) => act(replay, action),
  };
}

export const snakeLanguage: Language<SnakeAnalysis> = { id: 'snake', analyze };
