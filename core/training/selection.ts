// Which tasks one session takes.
import type { Work } from '../work/work';
import type { TrainingProgress } from './progress';
import type { TrainingTask } from './task';

export const MOST_DUE = 50;
export const MOST_NEW = 10;
export const CARDS_PER_STEP = 64;

/** A task's identity in the log. The task itself is built on demand, since few are ever asked. */
export interface Card {
  readonly position: string;
  readonly moves: readonly string[];
  task(): TrainingTask;
}

export interface Counts {
  readonly due: number;
  readonly fresh: number;
  /** The search stopped once it had enough, so there may be more new ones. */
  readonly isCapped?: boolean;
}

/** Why a task is asked. An `extra` one is neither due nor new. */
export type TaskReason = 'due' | 'fresh' | 'extra' | 'missed';

export interface QueuedTask {
  readonly task: TrainingTask;
  readonly standing: TaskReason;
}

export interface TaskSelection {
  readonly entries: readonly QueuedTask[];
  /** What is left for later sessions. */
  readonly beyond: Counts;
}

interface DatedCard {
  readonly card: Card;
  readonly order: number;
  readonly time: number;
}

interface CardGroups {
  readonly due: DatedCard[];
  readonly fresh: Card[];
  readonly later: DatedCard[];
}

function* sortCards(cards: readonly Card[], progress: TrainingProgress, now: number): Work<CardGroups> {
  const groups: CardGroups = { due: [], fresh: [], later: [] };
  for (const [order, card] of cards.entries()) {
    const time = progress.dueTime(card.position, card.moves);
    if (time === undefined) groups.fresh.push(card);
    else groups[time <= now ? 'due' : 'later'].push({ card, order, time });
    if (order % CARDS_PER_STEP === 0) yield;
  }
  return groups;
}

export function* countCards(cards: readonly Card[], progress: TrainingProgress, now: number): Work<Counts> {
  const { due, fresh } = yield* sortCards(cards, progress, now);
  return { due: due.length, fresh: fresh.length };
}

/** The `most` cards that are due first, in their original order, so that a line is played through. */
function earliest(cards: readonly DatedCard[], most: number): Card[] {
  return cards
    .toSorted((a, b) => a.time - b.time)
    .slice(0, most)
    .sort((a, b) => a.order - b.order)
    .map(({ card }) => card);
}

function* entriesOf(cards: readonly Card[], standing: TaskReason): Work<QueuedTask[]> {
  const entries: QueuedTask[] = [];
  for (const card of cards) yield void entries.push({ task: card.task(), standing });
  return entries;
}

/** Picks the due tasks, then some new ones. If there are neither, picks those that will be due soonest. */
export function* select(
  cards: readonly Card[],
  progress: TrainingProgress,
  now: number,
): Work<TaskSelection> {
  const { due, fresh, later } = yield* sortCards(cards, progress, now);
  // New positions wait while there is a backlog, which they would only add to.
  const taken = due.length > MOST_DUE ? [] : fresh.slice(0, MOST_NEW);
  const entries = [
    ...(yield* entriesOf(earliest(due, MOST_DUE), 'due')),
    ...(yield* entriesOf(taken, 'fresh')),
  ];
  return {
    entries: entries.length > 0 ? entries : yield* entriesOf(earliest(later, MOST_NEW), 'extra'),
    beyond: { due: Math.max(0, due.length - MOST_DUE), fresh: fresh.length - taken.length },
  };
}
