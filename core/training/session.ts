// A training session, from its first question to its summary. It is immutable: each input returns a new session.
import { legalMoves } from '../chess/rules/fullRules';
import { isSamePosition } from '../chess/rules/key';
import { NULL_MOVE, type Move } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import { readMove } from '../chess/rules/readMove';
import { forcedResult } from '../chess/rules/result';
import { writeUci } from '../chess/rules/uci';
import type { Refusal } from '../language/contract';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { positionName, type GivenAnswer } from './progress';
import type { Counts, QueuedTask, TaskSelection } from './selection';
import { positionOf, settingOf, startOf, type Question, type TaskPosition } from './task';

export type TrainingMode = 'drill' | 'solve' | 'guess' | 'retry';

/** Only these are logged, and come due again. */
export function isScheduled(job: TrainingMode): boolean {
  return job === 'drill' || job === 'solve';
}

/** A question and the user's answer. `played` is missing if the user asked to see the answer. */
export interface JudgedAnswer {
  readonly question: Question;
  readonly isRight: boolean;
  readonly played?: string;
}

export interface TrainingSession {
  readonly job: TrainingMode;
  readonly title: string;
  /** What was left out, and why. */
  readonly notes: readonly string[];
  /** The tasks left. The first is the current one. */
  readonly queue: readonly QueuedTask[];
  /** The index of the current question in that task. */
  readonly at: number;
  /** Whether the current task has had a wrong answer. */
  readonly hasSlipped: boolean;
  /** While `correcting` the answer is on show. A `solved` puzzle stays until the next is asked for. */
  readonly phase: 'asking' | 'correcting' | 'solved' | 'over';
  readonly verdict?: JudgedAnswer;
  /** What the board shows. */
  readonly setting: TaskPosition;
  /** The side that is played, which changes from puzzle to puzzle. */
  readonly side: Colour;
  /** How many tasks were right at the first try. */
  readonly right: number;
  readonly missed: readonly Question[];
  readonly total: number;
  readonly beyond: Counts;
}

export type TrainingAction =
  { readonly kind: 'move'; readonly move: string } | { readonly kind: 'reveal' | 'next' | 'finish' };

export interface TrainingTurn {
  readonly session: TrainingSession;
  /** The user's move, if the board has already moved on from it. */
  readonly passed?: TaskPosition;
  /** For the log. */
  readonly outcome?: GivenAnswer;
}

function startOfTask({
  task,
}: QueuedTask): Pick<TrainingSession, 'at' | 'hasSlipped' | 'phase' | 'setting' | 'side'> {
  const { setting } = task.questions[0];
  return { at: 0, hasSlipped: false, phase: 'asking', setting, side: positionOf(setting).turn };
}

/** There must be at least one entry. */
export function startSession(
  job: TrainingMode,
  title: string,
  selection: TaskSelection,
  notes: readonly string[],
): TrainingSession {
  const { entries: queue, beyond } = selection;
  return {
    job,
    title,
    notes,
    queue,
    beyond,
    right: 0,
    missed: [],
    total: queue.length,
    ...startOfTask(queue[0]),
  };
}

export function questionOf({ queue, at }: TrainingSession): Question {
  return queue[0].task.questions[at];
}

const LEADING_NUMBER = /^\d+\.+\s*(?=[^\s.])/;

/** Takes UCI first, which in Chess960 spells castling in a way of its own. */
export function readAnswer(position: Position, typed: string): Move | Refusal {
  const word = typed.replace(LEADING_NUMBER, '');
  const move =
    legalMoves(position).find((each) => writeUci(position, each) === word) ?? readMove(position, word);
  if (move === NULL_MOVE) return { refusal: t('{0} is not a move', quoted(word)) };
  return typeof move === 'string' ? { refusal: move } : move;
}

function isMate(position: Position): boolean {
  return position.inCheck && forcedResult(position) !== undefined;
}

/** What to log. A task is logged once each time it is asked: at its first wrong answer, or else at its end. */
function outcomeOf(
  { job, queue, hasSlipped }: TrainingSession,
  right: boolean,
  played?: string,
): GivenAnswer | undefined {
  if (!isScheduled(job) || hasSlipped) return undefined;
  const { setting, answers } = queue[0].task.questions[0];
  // The log knows a puzzle by its main line, whichever right move was played.
  const { move } = answers.find((each) => job === 'drill' && each.move === played) ?? answers[0];
  return { position: positionName(positionOf(setting)), move, right, pgn: queue[0].task.pgn };
}

/** Whether the question is asked one move of the opponent after that position. */
export function followsFrom({ setting }: Question, position: Position): boolean {
  return setting.move !== undefined && isSamePosition(startOf(setting), position);
}

/**
 * Moves to the front the task that continues from this position, if any, so that a drill follows the line that the user
 * chose.
 */
function withContinuationFirst(entries: readonly QueuedTask[], position: Position): QueuedTask[] {
  const continuation = entries.find(
    ({ task, standing }) => standing !== 'missed' && followsFrom(task.questions[0], position),
  );
  return continuation ? [continuation, ...entries.filter((each) => each !== continuation)] : [...entries];
}

function nextTask(session: TrainingSession): TrainingSession {
  const [done, ...others] = session.queue;
  const rest = session.job === 'drill' ? withContinuationFirst(others, positionOf(session.setting)) : others;
  const comesBack = session.hasSlipped && session.job !== 'guess';
  const queue: QueuedTask[] = comesBack ? [...rest, { ...done, standing: 'missed' }] : rest;
  if (queue.length === 0) return { ...session, queue, hasSlipped: false, phase: 'over' };
  return { ...session, queue, ...startOfTask(queue[0]) };
}

function miss(session: TrainingSession, played?: string): TrainingTurn {
  const question = questionOf(session);
  const isFirst = !session.hasSlipped && session.queue[0].standing !== 'missed';
  const missed = isFirst ? [...session.missed, question] : session.missed;
  const verdict = { question, isRight: false, played };
  return {
    session: { ...session, phase: 'correcting', hasSlipped: true, verdict, missed },
    outcome: outcomeOf(session, false),
  };
}

/** Plays a right move, whether it was found or shown. */
function goOn(session: TrainingSession, played: string): TrainingTurn {
  const { job, queue, at, phase, hasSlipped } = session;
  const question = questionOf(session);
  const passed = { ...settingOf(positionOf(question.setting)), move: played };
  const verdict = phase === 'asking' ? { question, isRight: true, played } : undefined;
  const leavesLine = isMate(positionOf(passed)) || played !== question.answers[0].move;
  const following = leavesLine ? undefined : queue[0].task.questions.at(at + 1);
  if (following)
    return {
      session: { ...session, verdict, at: at + 1, phase: 'asking', setting: following.setting },
      passed,
    };
  const right = session.right + Number(!hasSlipped && queue[0].standing !== 'missed');
  const done = { ...session, verdict, right, setting: passed };
  const outcome = outcomeOf(session, true, played);
  if ((job === 'solve' || job === 'retry') && verdict)
    return { session: { ...done, phase: 'solved' }, outcome };
  const next = nextTask(done);
  return { session: next, passed: next.phase === 'over' ? undefined : passed, outcome };
}

function answer(session: TrainingSession, word: string): TrainingTurn | Refusal {
  const { setting, answers } = questionOf(session);
  const position = positionOf(setting);
  const move = readAnswer(position, word);
  if (typeof move !== 'number') return move;
  const played = writeUci(position, move);
  const isRight =
    answers.some((each) => each.move === played) || (session.job !== 'drill' && isMate(position.after(move)));
  if (isRight) return goOn(session, played);
  return session.phase === 'asking' ? miss(session, played) : { refusal: t('Play the move that is shown') };
}

/** Ends the session. An unfinished task that had a wrong answer still counts as due. */
function finish(session: TrainingSession): TrainingSession {
  const isAnswered = session.phase === 'solved' || session.hasSlipped;
  const { queue } = isAnswered ? nextTask(session) : session;
  return { ...session, queue, hasSlipped: false, phase: 'over', verdict: undefined };
}

/** A move that cannot be played is refused, and is no miss. Input that does not fit the phase does nothing. */
export function respond(session: TrainingSession, input: TrainingAction): TrainingTurn | Refusal {
  const { phase } = session;
  if (phase === 'over') return { session };
  if (input.kind === 'finish') return { session: finish(session) };
  if (phase === 'solved')
    return { session: input.kind === 'next' ? nextTask({ ...session, verdict: undefined }) : session };
  if (input.kind === 'move') return answer(session, input.move);
  if (phase === 'asking') return input.kind === 'reveal' ? miss(session) : { session };
  return input.kind === 'next' ? goOn(session, questionOf(session).answers[0].move) : { session };
}
