// The server keeps no session and touches no file: the client holds the one, and reads and writes the log.
import type { ChessStep } from '../../../core/chess/steps/step';
import type { Work } from '../../../core/database/work';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { countDue } from '../../../core/training/drill';
import { TrainingProgress } from '../../../core/training/progress';
import { select } from '../../../core/training/selection';
import { trainingViewOf } from '../../../core/training/view';
import {
  respond,
  startSession,
  type TrainingSession,
  type TrainingTurn,
} from '../../../core/training/session';
import { uriName } from '../database/uris';
import { chessStepAt } from '../document/focus';
import type { CursorParams } from '../protocol';
import type { Session } from '../session';
import { inBackground, inSlices } from '../slices';
import { drillChoices, drillMaterial } from './drills';
import { guessChoices, guessSession } from './guesses';
import { readLog, writeRecord } from './log';
import type { Material } from './material';
import type { GuessSubject, Subject, TurnReply } from './protocol';
import { puzzleMaterial } from './puzzles';

interface Logs {
  readonly progress: TrainingProgress;
  readonly notes: readonly string[];
}

function* readLogs(logs: readonly { name: string; text: string }[]): Work<Logs> {
  const progress = new TrainingProgress();
  const notes: string[] = [];
  for (const { name, text } of logs) notes.push(...(yield* readLog(name, text, progress)));
  return { progress, notes };
}

function replyTo({ session, passed, outcome }: TrainingTurn): TurnReply {
  const record = outcome && writeRecord({ ...outcome, time: Date.now() });
  return { session, view: trainingViewOf(session, passed), record };
}

export function serveTraining(server: Session): void {
  const { repertoires } = server;
  let logs: Promise<Logs> = Promise.resolve({ progress: new TrainingProgress(), notes: [] });

  function stepAt(place: CursorParams | undefined): ChessStep | undefined {
    const focus = place && server.focusAt(place);
    return focus && chessStepAt(focus);
  }

  async function materialOf(subject: Exclude<Subject, GuessSubject>): Promise<Material | Refusal> {
    if (subject.job === 'drill') return inSlices(drillMaterial((await repertoires.whole()).library, subject));
    const document = server.documents.get(subject.uri);
    return document
      ? inSlices(puzzleMaterial(document))
      : { refusal: t('{0} is no longer open', uriName(subject.uri)) };
  }

  async function start(subject: Subject, clientNotes: readonly string[]): Promise<TrainingSession | Refusal> {
    if (subject.job === 'guess') return inSlices(guessSession(stepAt(subject.place), subject));
    const material = await materialOf(subject);
    if ('refusal' in material) return material;
    if (material.cards.length === 0) return { refusal: t('The repertoire has no move of its own side yet') };
    const { progress, notes } = await logs;
    const selection = await inSlices(select(material.cards, progress, Date.now()));
    return startSession(subject.job, material.title, selection, [
      ...material.notes,
      ...notes,
      ...clientNotes,
    ]);
  }

  server.answer('scoresheet/trainingLogs', (params) => {
    logs = inBackground(readLogs(params.logs));
    return null;
  });

  server.answer('scoresheet/trainingDue', async (_, token) => {
    const { progress } = await logs;
    // Until something can be due, this is no reason to index the workspace.
    const library = await (progress.isEmpty
      ? inBackground(repertoires.current(), token)
      : repertoires.latest());
    if (library.repertoires.length === 0) return null;
    let due = 0;
    for (const each of library.repertoires)
      due += await inBackground(countDue(each, progress, Date.now()), token);
    return due;
  });

  server.answer('scoresheet/trainingChoices', async ({ job, place }, token) => {
    if (job === 'guess') return inSlices(guessChoices(stepAt(place), place), token);
    const [{ library }, { progress }] = await Promise.all([repertoires.whole(), logs]);
    return inSlices(drillChoices(library, place && server.focusAt(place), progress, Date.now()), token);
  });

  server.answer('scoresheet/startTraining', async ({ subject, notes }) => {
    const session = await start(subject, notes);
    return 'refusal' in session ? session : replyTo({ session });
  });

  server.answer('scoresheet/trainingTurn', ({ session, input }) => {
    const turn = input ? respond(session, input) : { session };
    return 'refusal' in turn ? turn : replyTo(turn);
  });
}
