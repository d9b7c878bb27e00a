// The server keeps no session and touches no file: the client holds the one, and reads and writes the log.
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { countDue } from '../../../core/training/drill';
import { TrainingProgress } from '../../../core/training/progress';
import { select } from '../../../core/training/selection';
import {
  respond,
  startSession,
  type TrainingSession,
  type TrainingTurn,
} from '../../../core/training/session';
import { trainingViewOf } from '../../../core/training/view';
import type { Work } from '../../../core/work/work';
import { Stored } from '../../../workspace/snapshot/snapshot';
import { uriName } from '../../../workspace/snapshot/uris';
import { chessStepAt, focusAt } from '../lsp/focus';
import type { Context, Server } from '../lsp/server';
import type { GuessSubject, RetrySubject, TrainingSubject, TurnReply } from '../protocol/training';
import { allRepertoires, knownRepertoires } from '../repertoire/repertoires';
import { drillChoices, drillMaterial } from './drills';
import { guessChoices, guessSession } from './guesses';
import { readLog, writeRecord } from './log';
import type { Material } from './material';
import { searchedPuzzles } from './puzzleSearch';
import { puzzleChoices, puzzleMaterial } from './puzzles';
import { retryChoices, retrySession, withAnswerJudged } from './retries';

interface TrainingLogs {
  readonly progress: TrainingProgress;
  readonly notes: readonly string[];
}

function* readLogs(logs: readonly { name: string; text: string }[]): Work<TrainingLogs> {
  const progress = new TrainingProgress();
  const notes: string[] = [];
  for (const { name, text } of logs) notes.push(...(yield* readLog(name, text, progress)));
  return { progress, notes };
}

const LOGS = new Stored<Promise<TrainingLogs>>(
  Promise.resolve({ progress: new TrainingProgress(), notes: [] }),
);

function replyTo({ session, passed, outcome }: TrainingTurn, time: number): TurnReply {
  const record = outcome && writeRecord({ ...outcome, time });
  return { session, view: trainingViewOf(session, passed), record };
}

async function materialOf(
  subject: Exclude<TrainingSubject, GuessSubject | RetrySubject>,
  now: number,
  context: Context,
): Promise<Material | Refusal> {
  const { snapshot, task } = context;
  if (subject.job === 'drill') return task.run(drillMaterial(await allRepertoires(context), subject));
  if ('search' in subject) return searchedPuzzles(subject, (await LOGS.in(snapshot)).progress, now, context);
  const document = snapshot.documents.get(subject.uri);
  return document
    ? task.run(puzzleMaterial(document))
    : { refusal: t('{0} is no longer open', uriName(subject.uri)) };
}

export function serveTraining(server: Server): void {
  const { scheduler } = server.workspace;
  const { date } = scheduler.clock;

  async function start(
    subject: TrainingSubject,
    clientNotes: readonly string[],
    context: Context,
  ): Promise<TrainingSession | Refusal> {
    const { snapshot, task } = context;
    if (subject.job === 'guess')
      return task.run(guessSession(chessStepAt(focusAt(snapshot, subject.place)), subject));
    if (subject.job === 'retry') return retrySession(snapshot, subject);
    const material = await materialOf(subject, date(), context);
    if ('refusal' in material) return material;
    if (material.cards.length === 0) return { refusal: t('The repertoire has no move of its own side yet') };
    const { progress, notes } = await LOGS.in(snapshot);
    const { entries, beyond } = await task.run(select(material.cards, progress, date()));
    const selection = { entries, beyond: { ...beyond, isCapped: material.isCapped } };
    return startSession(subject.job, material.title, selection, [
      ...material.notes,
      ...notes,
      ...clientNotes,
    ]);
  }

  server.answer('scoresheet/trainingLogs', 'urgent', ({ logs }, { store }) => {
    store.set(LOGS, () => scheduler.run('background', (task) => task.run(readLogs(logs))));
    return null;
  });

  server.answer('scoresheet/trainingDue', 'background', async (_params, context) => {
    const { snapshot, task } = context;
    const { progress } = await LOGS.in(snapshot);
    // Until something can be due, this is no reason to index the workspace.
    const { repertoires } = await (progress.isEmpty
      ? task.run(knownRepertoires(snapshot))
      : allRepertoires(context, 'brief'));
    if (repertoires.length === 0) return null;
    let due = 0;
    for (const each of repertoires) due += await task.run(countDue(each, progress, date()));
    return due;
  });

  server.answer('scoresheet/trainingChoices', 'urgent', async ({ job, place, list }, context) => {
    const { snapshot, task } = context;
    const focus = place && focusAt(snapshot, place);
    if (job === 'guess') return task.run(guessChoices(chessStepAt(focus), place));
    if (job === 'retry') return retryChoices(snapshot, place);
    if (job === 'solve') return puzzleChoices(place && snapshot.documents.get(place.uri), list, context);
    const [repertoires, { progress }] = await Promise.all([allRepertoires(context), LOGS.in(snapshot)]);
    return task.run(drillChoices(repertoires, focus, progress, date()));
  });

  server.answer('scoresheet/startTraining', 'urgent', async ({ subject, notes }, context) => {
    const session = await start(subject, notes, context);
    return 'refusal' in session ? session : replyTo({ session }, date());
  });

  server.answer('scoresheet/trainingTurn', 'urgent', async (params, context) => {
    const { input } = params;
    const session = await withAnswerJudged(params.session, input, params, context);
    if ('refusal' in session) return session;
    const turn = input ? respond(session, input) : { session };
    return 'refusal' in turn ? turn : replyTo(turn, date());
  });
}
