// The training commands. They open the one training tab, which comes back after a window reload.
import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import type { TrainingMode, TrainingSession } from '../../../core/training/session';
import type { GameSearch } from '../../../server/src/protocol/database';
import type { TrainingSubject, TurnReply } from '../../../server/src/protocol/training';
import { inform } from '../commands/notify';
import { withProgressUntilCancelled } from '../commands/progress';
import { runReview } from '../engine/review';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { tabOf } from '../tabs';
import { tick } from '../walkthrough';
import type { Append } from './append';
import { choose } from './chooser';
import { showDue } from './dueStatus';
import { onNewAddress } from './newAddress';
import { TrainingPanel } from './panel';
import { ProgressLog } from './progressLog';
import { askPuzzleSearch, openList } from './puzzleSearch';

const VIEW_TYPE = 'scoresheet.training';
const STORAGE_KEY = 'training';
/** To be raised whenever `TrainingSession` changes. An older one is dropped: its answers are in the log. */
const FORMAT_VERSION = 2;

interface StoredTraining {
  readonly version: number;
  readonly subject: TrainingSubject;
  readonly session: TrainingSession;
  /** The document that it was started from. */
  readonly source?: string;
  /** Whether the board was closed for it, and is to come back. */
  readonly hadBoard: boolean;
}

/** After a reload, a covered tab has no panel until it is shown. Only VS Code's tabs know of it. */
function unloadedTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE));
}

function withAddress(subject: TrainingSubject, from: string, to: string): TrainingSubject {
  const moved = <T extends { readonly uri: string }>(place: T): T =>
    place.uri === from ? { ...place, uri: to } : place;
  if (subject.job === 'solve') return 'uri' in subject ? moved(subject) : subject;
  if (subject.job === 'guess' || subject.job === 'retry') return { ...subject, place: moved(subject.place) };
  return { ...subject, chapter: subject.chapter && moved(subject.chapter) };
}

export class Training implements vscode.WebviewPanelSerializer {
  readonly commands: Record<string, (argument?: unknown) => Promise<void>> = {
    drill: () => this.begin(() => this.ask('drill', vscode.l10n.t('What do you want to drill?'))),
    guessMoves: () => this.begin(() => this.ask('guess', vscode.l10n.t('Whose moves do you want to guess?'))),
    retryMistakes: () => this.retry(),
    solvePuzzles: (search) => this.begin(() => this.puzzles(search)),
    stopTraining: async () => void this.current?.panel.dispose(),
  };
  private current?: TrainingPanel;
  private stored?: StoredTraining;
  private isBeginning = false;
  private readonly log: ProgressLog;
  private readonly recount: () => void;

  constructor(
    private readonly services: Services,
    private readonly preview: Preview,
    append: Append,
  ) {
    this.log = new ProgressLog(services, append);
    this.recount = showDue(services, this.log);
    services.context.subscriptions.push(
      onNewAddress(
        () => this.kept?.source,
        (from, to) => this.follow(from, to),
      ),
    );
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    const { kept } = this;
    if (this.current || !kept) return void panel.dispose();
    this.adopt(panel, kept);
  }

  /** The stored session, even if its tab has not been shown since a reload. */
  private get kept(): StoredTraining | undefined {
    const stored = this.stored ?? this.services.context.workspaceState.get<StoredTraining>(STORAGE_KEY);
    return stored?.version === FORMAT_VERSION ? stored : undefined;
  }

  /** The text that is being trained has been saved or renamed. */
  private follow(from: string, to: string): void {
    const { kept } = this;
    if (!kept) return;
    const moved = { ...kept, source: to, subject: withAddress(kept.subject, from, to) };
    if (this.stored) this.stored = moved;
    void this.services.context.workspaceState.update(STORAGE_KEY, moved);
  }

  /** A list of games gives its search. */
  private async puzzles(given: unknown): Promise<TrainingSubject | Refusal | undefined> {
    const { search, file } = Object(given) as Partial<GameSearch>;
    if (typeof search === 'string') return { job: 'solve', search, file };
    return this.ask('solve', vscode.l10n.t('Which puzzles?'));
  }

  /** A game that has no review gets one first. */
  private async retry(): Promise<void> {
    const { services } = this;
    const isReviewed = async (): Promise<boolean> => {
      const place = services.cursor.params;
      return place !== undefined && services.connection.request('scoresheet/isReviewed', place);
    };
    const place = services.cursor.params;
    if (place && !(await isReviewed())) {
      const summary = await runReview(services, place);
      if (!summary) return;
      // The user has gone on to another game meanwhile.
      if (!(await isReviewed())) return inform(summary);
    }
    await this.begin(() => this.ask('retry', vscode.l10n.t('Whose mistakes do you want to retry?')));
  }

  private async ask(job: TrainingMode, title: string): Promise<TrainingSubject | Refusal | undefined> {
    const { connection, cursor } = this.services;
    const place = cursor.params;
    const list = job === 'solve' ? openList() : undefined;
    const choices = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: vscode.l10n.t('Training') },
      async () => {
        await this.log.share();
        return connection.request('scoresheet/trainingChoices', { job, place, list });
      },
    );
    if ('refusal' in choices) return choices;
    return (job === 'retry' || job === 'solve') && choices.length === 1
      ? choices[0].subject
      : choose(title, choices);
  }

  /** A second click on the command, while the first is under way, does nothing. */
  private async begin(chooseSubject: () => Promise<TrainingSubject | Refusal | undefined>): Promise<void> {
    if (this.isBeginning) return;
    this.isBeginning = true;
    try {
      const source = this.services.cursor.params?.uri;
      const subject = await chooseSubject();
      if (!subject) return;
      if ('refusal' in subject) return inform(subject.refusal);
      if (subject.job === 'retry') tick('hasRetried');
      const tryWith = async (chosen: TrainingSubject, onFound?: () => void): Promise<Refusal | undefined> => {
        const reply = await this.start(chosen);
        if (!reply || 'refusal' in reply) return reply;
        onFound?.();
        return void this.open(chosen, source, reply);
      };
      // The short form is the one that is still to be typed.
      if ('isShort' in subject) return await askPuzzleSearch(this.services.context.workspaceState, tryWith);
      const refused = await tryWith(subject);
      if (refused) inform(refused.refusal);
    } finally {
      this.isBeginning = false;
    }
  }

  /** Nothing if a search for puzzles is cancelled. */
  private async start(subject: TrainingSubject): Promise<TurnReply | Refusal | undefined> {
    const notes = await this.log.share();
    const request = (token?: vscode.CancellationToken): Promise<TurnReply | Refusal> =>
      this.services.connection.request('scoresheet/startTraining', { subject, notes }, token);
    return 'search' in subject
      ? withProgressUntilCancelled(vscode.l10n.t('Looking for puzzles…'), request)
      : request();
  }

  /** The tab goes over the text, and the board makes way, since both show the answers. */
  private open(subject: TrainingSubject, source: string | undefined, reply: TurnReply): void {
    const { editor } = this.services.cursor;
    const hadBoard = this.preview.close() || (this.stored?.hadBoard ?? false);
    const column =
      editor?.viewColumn ?? (source ? tabOf(vscode.Uri.parse(source))?.group.viewColumn : undefined);
    const stored = { version: FORMAT_VERSION, subject, source, hadBoard, session: reply.session };
    if (this.current) {
      this.store(stored);
      this.current.replace(reply);
      return this.current.panel.reveal(editor?.viewColumn);
    }
    void vscode.window.tabGroups.close(unloadedTabs(), true);
    const title = vscode.l10n.t('Training');
    this.adopt(
      vscode.window.createWebviewPanel(VIEW_TYPE, title, column ?? vscode.ViewColumn.Active),
      stored,
    );
  }

  private adopt(panel: vscode.WebviewPanel, stored: StoredTraining): void {
    this.store(stored);
    this.current = new TrainingPanel(panel, stored.session, this.services, {
      save: (reply) => this.save(reply),
      more: () => this.more(),
    });
    panel.onDidDispose(() => {
      const { hadBoard, source } = this.stored ?? {};
      this.current = undefined;
      this.store(undefined);
      if (hadBoard && source && tabOf(vscode.Uri.parse(source))) this.preview.open();
    });
  }

  private async save({ session, record }: TurnReply): Promise<string | undefined> {
    const warning = await this.log.append(record);
    if (this.stored) this.store({ ...this.stored, session });
    if (record) this.recount();
    return warning;
  }

  private async more(): Promise<TurnReply | Refusal> {
    if (!this.stored) return { refusal: vscode.l10n.t('There is no game here') };
    const { subject, source } = this.stored;
    // After a reload, a covered text is not loaded. A closed one without a name would open as a new, empty text.
    const uri = source === undefined ? undefined : vscode.Uri.parse(source);
    if (uri && (uri.scheme !== 'untitled' || tabOf(uri)))
      await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
    return (await this.start(subject)) ?? { refusal: vscode.l10n.t('The search was stopped') };
  }

  private store(stored: StoredTraining | undefined): void {
    if (!stored !== !this.stored)
      void vscode.commands.executeCommand('setContext', 'scoresheet.isTraining', stored !== undefined);
    this.stored = stored;
    void this.services.context.workspaceState.update(STORAGE_KEY, stored);
  }
}
