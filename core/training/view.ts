// What the board shows of a session. It holds no answer to a question that is still open.
import { fromOf, landingOf, type Move } from '../chess/rules/move';
import { sideName } from '../chess/rules/names';
import { BLACK } from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import { writeNumberedSan } from '../chess/rules/san';
import { squareName } from '../chess/rules/square';
import type { ChessScene, Shape } from '../chess/steps/scene';
import { stepAfter } from '../chess/study/lineAsGame';
import { t } from '../text/l10n';
import type { Counts, TaskReason } from './selection';
import { followsFrom, isScheduled, questionOf, type TrainingSession, type JudgedAnswer } from './session';
import {
  moveNamed,
  positionOf,
  settingOf,
  startOf,
  type NotedMove,
  type Question,
  type TaskPosition,
} from './task';

export interface Picture {
  readonly scene: ChessScene;
  readonly flipped: boolean;
  readonly shapes: readonly Shape[];
  /** The next picture is of another line. */
  readonly endsLine?: boolean;
}

export interface TrainingView {
  readonly phase: TrainingSession['phase'];
  readonly title: string;
  /** Shown one after the other, so that the moves are seen to be played. The last one stays. */
  readonly pictures: readonly Picture[];
  /** The question continues the same line, so the user may answer before its position is shown. */
  readonly followsOn: boolean;
  readonly counts: string;
  /** The share of the session that is done. */
  readonly done: number;
  readonly prompt: string;
  readonly line: string;
  readonly verdict?: { readonly text: string; readonly isRight: boolean };
  readonly paragraphs: readonly string[];
  readonly notes: readonly string[];
  /** Whether another session has anything due or new to ask. */
  readonly hasMore: boolean;
}

function moveIn(position: Position, uci: string): Move {
  const move = moveNamed(position, uci);
  if (move === undefined) throw new RangeError(`Cannot play ${uci}`);
  return move;
}

function sanOf({ setting }: Question, uci: string): string {
  const position = positionOf(setting);
  return writeNumberedSan(position, moveIn(position, uci));
}

function answersOf(question: Question): string {
  return question.answers.map(({ move }) => sanOf(question, move)).join(t(' or '));
}

function pictureOf(setting: TaskPosition, flipped: boolean, shapes: readonly Shape[] = []): Picture {
  const start = startOf(setting);
  const scene = stepAfter(start, setting.move ? [moveIn(start, setting.move)] : []).scene();
  return { scene: { ...scene, lastMove: setting.lastMove ?? scene.lastMove }, flipped, shapes };
}

function arrowsOf({ question, played }: JudgedAnswer): Shape[] {
  const position = positionOf(question.setting);
  const arrow = (uci: string, colour: string): Shape => {
    const move = moveIn(position, uci);
    return { from: squareName(fromOf(move)), to: squareName(landingOf(move)), colour };
  };
  return [...(played ? [arrow(played, 'R')] : []), ...question.answers.map(({ move }) => arrow(move, 'G'))];
}

function picturesOf(session: TrainingSession, passed: TaskPosition | undefined): Picture[] {
  const { phase, setting, verdict, side } = session;
  const flipped = side === BLACK;
  const last = pictureOf(setting, flipped, phase === 'correcting' && verdict ? arrowsOf(verdict) : []);
  if (!passed) return [last];
  const own = pictureOf(passed, startOf(passed).turn === BLACK);
  // In another line, the opponent's move is played from where it starts.
  const isJump = setting.move !== undefined && own.scene.fen !== setting.fen;
  if (!isJump) return [own, last];
  return [{ ...own, endsLine: true }, pictureOf({ ...setting, move: undefined }, flipped), last];
}

/** The feedback on a right move. In a drill, it also says if the board goes on with another line. */
function rightText(session: TrainingSession, question: Question, played: string): string {
  const san = sanOf(question, played);
  const goesOnWith = (move: string): boolean =>
    followsFrom(questionOf(session), positionOf({ ...settingOf(positionOf(question.setting)), move }));
  if (session.job !== 'drill' || session.phase !== 'asking' || goesOnWith(played))
    return t('{0} is right.', san);
  const other = question.answers.find(({ move }) => goesOnWith(move));
  return other
    ? t('{0} is right. This line goes on with {1}, which is prepared too.', san, sanOf(question, other.move))
    : t('{0} is right. Now another line.', san);
}

function feedbackText(session: TrainingSession, { question, isRight, played }: JudgedAnswer): string {
  const { job, phase, hasSlipped } = session;
  const answers = answersOf(question);
  if (!played) return t('The move is {0}.', answers);
  const san = sanOf(question, played);
  if (!isRight)
    return job === 'guess'
      ? t('You chose {0}. The game went {1}.', san, answers)
      : t('Not {0}. The move is {1}.', san, answers);
  if (job === 'retry')
    return played === question.answers[0].move
      ? t('{0} is the best move.', san)
      : t('{0} is good too. The engine chose {1}.', san, sanOf(question, question.answers[0].move));
  if (phase === 'solved' && !hasSlipped) return t('{0} solves it.', san);
  return rightText(session, question, played);
}

/** Black's move needs no number after White's. */
function lineWith(question: Question, answers: string): string {
  return question.line ? `${question.line} ${answers.replace(/^\d+\.{3} /, '')}` : answers;
}

/** The moves up to the position on the board. */
function lineOf(session: TrainingSession): string {
  const { phase, verdict } = session;
  if (phase === 'over') return '';
  const question = questionOf(session);
  return phase === 'solved' && verdict?.played
    ? lineWith(question, sanOf(question, verdict.played))
    : question.line;
}

function remarksOn(question: Question, moves: readonly NotedMove[]): string[] {
  return moves.flatMap(({ move, comment }) => {
    const san = sanOf(question, move);
    if (!comment) return [];
    return comment.includes(`${san}?`) ? comment : t('{0}: {1}', san, comment);
  });
}

/** A comment on a right move may name the next one, so it waits for the end of the puzzle. */
function paragraphsOf({ phase, verdict, queue, missed, side }: TrainingSession): string[] {
  if (phase === 'over') return missed.map((each) => t('Missed: {0}', lineWith(each, answersOf(each))));
  const { intro, outro = [] } = queue[0].task;
  if (phase === 'asking' || !verdict)
    return intro && intro !== t('{0} to play', sideName(side)) ? [intro] : [];
  const { question, played, isRight } = verdict;
  const { answers, tries } = question;
  const wasPlayed = ({ move }: NotedMove): boolean => move === played;
  if (isRight) return remarksOn(question, answers.filter(wasPlayed)).concat(outro);
  // A chapter's title often names its moves, so it comes only with the answer.
  const chapter = answers[0].chapter ? [t('Chapter: {0}', answers[0].chapter)] : [];
  return [...remarksOn(question, [...answers, ...tries.filter(wasPlayed)]), ...chapter].concat(outro);
}

export function countsText({ due, fresh, isCapped }: Counts): string {
  return t('{0} due · {1} new', due, isCapped ? `${fresh}+` : fresh);
}

/** What is left in all the material being trained, not only in this session. */
function countsLeft({ queue, beyond, hasSlipped, phase }: TrainingSession): Counts {
  const reasons = queue.map(({ standing }) => standing);
  if (hasSlipped) reasons[0] = 'missed';
  else if (phase === 'solved') reasons.shift();
  const count = (...kinds: TaskReason[]): number => reasons.filter((each) => kinds.includes(each)).length;
  return { ...beyond, due: beyond.due + count('due', 'missed'), fresh: beyond.fresh + count('fresh') };
}

function promptOf(session: TrainingSession): string {
  const { job, phase, right, missed, queue } = session;
  const asked = right + missed.length;
  if (phase === 'over')
    return job === 'guess'
      ? t('Finished: {0} of {1} guessed', right, asked)
      : t('Finished: {0} of {1} right at the first try', right, asked);
  if (phase === 'solved') return job === 'retry' ? t('Found') : t('End of the puzzle');
  if (phase === 'correcting') return t('Play it to go on');
  const side = sideName(session.side);
  const { standing } = queue[0];
  if (standing === 'missed') return t('{0} to play, once more', side);
  return standing === 'extra' && isScheduled(job)
    ? t('{0} to play, ahead of time', side)
    : t('{0} to play', side);
}

export function trainingViewOf(session: TrainingSession, passed?: TaskPosition): TrainingView {
  const { job, phase, verdict, right, missed, total, queue } = session;
  const isOver = phase === 'over';
  const left = countsLeft(session);
  const asked = right + missed.length;
  const pictures = picturesOf(session, passed);
  return {
    phase,
    title: (!isOver && queue[0].task.title) || session.title,
    pictures,
    followsOn: phase === 'asking' && pictures.length > 1 && pictures[0].scene.fen === session.setting.fen,
    counts: isScheduled(job) ? countsText(left) : t('Score: {0} of {1}', right, asked),
    done: 1 - queue.length / total,
    prompt: promptOf(session),
    line: lineOf(session),
    verdict: verdict && { text: feedbackText(session, verdict), isRight: verdict.isRight },
    paragraphs: paragraphsOf(session),
    notes: asked === 0 || isOver ? session.notes : [],
    hasMore: isScheduled(job) && (left.due + left.fresh > 0 || left.isCapped === true),
  };
}
