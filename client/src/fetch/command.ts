// Fetch Games. What is asked of a site and what is written is decided in `node/fetch`, as for the command.
import * as vscode from 'vscode';
import type { GameSource } from '../../../core/fetch/source';
import type { FetchReport, Fetcher } from '../../../node/fetch/types';
import { inform, withoutLinks } from '../commands/notify';
import type { Services } from '../services';
import { addToSetting, playerNames } from '../settings';
import { textColumn } from '../showPlace';
import { tabOf } from '../tabs';
import { FetchHistory, exists } from './history';
import { askPath, pickSource, usualChoice, type Choice } from './picker';
import { askToken, storedToken } from './token';
import { unsavedText } from './unsaved';

const { t } = vscode.l10n;
const { showErrorMessage, showInformationMessage, showWarningMessage } = vscode.window;
/** Someone who typed this recently would go on typing into the file that is opened. */
const TYPING_MILLISECONDS = 10_000;

interface Target extends Choice {
  readonly path: string;
  readonly overwrite?: readonly string[];
  /** It is offered, and not opened. */
  readonly staysClosed?: boolean;
}

type Show = (message: string, ...buttons: string[]) => Thenable<string | undefined>;
type Buttons = Record<string, () => unknown>;

async function tell(show: Show, lines: readonly string[], buttons: Buttons): Promise<void> {
  const chosen = await show(withoutLinks(`${lines.join('. ')}.`), ...Object.keys(buttons));
  if (chosen) await buttons[chosen]();
}

async function mayDiscard(conflicts: FetchReport['conflicts']): Promise<boolean> {
  const question = t('Take the site’s version of these, and lose your changes to them?');
  const detail = conflicts.map(({ title }) => title).join('\n');
  return (await showWarningMessage(question, { modal: true, detail }, t('Replace'))) !== undefined;
}

function siteOf(source: GameSource): string {
  return source.kind === 'player'
    ? source.site
    : source.kind === 'masters'
      ? 'database.lichess.org'
      : 'lichess';
}

export class FetchCommand {
  private readonly history: FetchHistory;
  /** By site, since each takes one request at a time. */
  private readonly running = new Map<string, { controller: AbortController; ended: Promise<unknown> }>();
  private lastTyped = 0;

  constructor(
    private readonly services: Services,
    private readonly fetcher: Fetcher,
  ) {
    const { workspaceState, subscriptions } = services.context;
    this.history = new FetchHistory(workspaceState);
    fetcher.useMessages(vscode.l10n.bundle);
    subscriptions.push(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document.isDirty && contentChanges.length > 0) this.lastTyped = Date.now();
      }),
    );
  }

  /** The explorer and the walkthrough pass `masters`. */
  async run(argument: unknown): Promise<void> {
    const { fetcher, services } = this;
    const past = await this.history.withFiles();
    const open = services.cursor.document;
    const openPgn = open?.languageId === 'pgn' && open.uri.scheme === 'file' ? open.uri.fsPath : undefined;
    const isMasters = argument === 'masters';
    const choice = isMasters
      ? usualChoice(fetcher, { kind: 'masters' }, past)
      : await pickSource(fetcher, past, openPgn);
    if (choice === 'token') return askToken(services.context.secrets).then(() => this.run(undefined));
    const path = choice && (choice.path ?? (await askPath(fetcher, choice.source)));
    if (path) await this.fetch({ ...choice, path, staysClosed: isMasters });
  }

  /** Resolves once the games that have come are saved. */
  async stop(): Promise<void> {
    for (const { controller } of this.running.values()) controller.abort();
    await Promise.allSettled([...this.running.values()].map(({ ended }) => ended));
  }

  private async fetch(target: Target): Promise<void> {
    const site = siteOf(target.source);
    if (this.running.has(site)) return inform(t('A fetch from {0} is already under way.', site));
    const controller = new AbortController();
    const ended = this.withProgress(target, controller);
    this.running.set(site, { controller, ended });
    const report = await ended.finally(() => this.running.delete(site));
    await this.conclude(target, report, controller.signal.aborted);
  }

  private async withProgress(
    { source, path, dates, overwrite }: Target,
    controller: AbortController,
  ): Promise<FetchReport> {
    const { fetcher } = this;
    const uri = vscode.Uri.file(path);
    const name = fetcher.writeSource(source);
    await this.history.add({ source: name, path, dates: dates?.text });
    // After a reload, a tab's unsaved text is not loaded until it is shown.
    if (tabOf(uri)?.isDirty) await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
    const token = await storedToken(this.services.context.secrets);
    const title = t('Fetching {0}', name);
    return vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (progress, cancellation) => {
        cancellation.onCancellationRequested(() => controller.abort());
        const show = (message: string): void => progress.report({ message: withoutLinks(message) });
        return fetcher.fetchGames({
          source,
          output: { path, unsaved: () => unsavedText(uri) },
          period: dates?.period,
          overwrite,
          token,
          send: (address, options) => fetch(address, options),
          signal: controller.signal,
          onProgress: show,
          onWait: show,
        });
      },
    );
  }

  private async conclude(target: Target, report: FetchReport, isCancelled: boolean): Promise<void> {
    const { source, path } = target;
    const { failure, conflicts, added, updated } = report;
    const uri = vscode.Uri.file(path);
    const lines = [...(failure ? [failure.message] : []), ...report.lines];
    const buttons: Buttons = {};
    const isWhole = !failure && !isCancelled;
    if (added + updated > 0 && unsavedText(uri))
      lines.push(t('The file has unsaved changes, so save it to keep them'));
    if ((isWhole || added > 0) && (await exists(path))) {
      if (source.kind === 'masters' && !vscode.workspace.getWorkspaceFolder(uri))
        await addToSetting('database.paths', path);
      const open = (): Thenable<unknown> =>
        source.kind === 'masters'
          ? vscode.commands.executeCommand('scoresheet.exploreOpenings')
          : vscode.commands.executeCommand('vscode.open', uri, {
              viewColumn: textColumn(this.services.cursor, uri),
              preview: false,
            });
      const isOpened = isWhole && !target.staysClosed && Date.now() - this.lastTyped > TYPING_MILLISECONDS;
      if (isOpened) await open();
      // A message with no button shows only its first line.
      if (!isOpened || lines.length > 1)
        buttons[source.kind === 'masters' ? t('Explore Openings') : t('Open')] = open;
      if (source.kind === 'player') await this.offerAccount(source.name, target);
    }
    const again = (overwrite?: readonly string[]): Promise<void> => this.fetch({ ...target, overwrite });
    if (failure?.needsToken)
      buttons[t('Enter a Token')] = async () => (await askToken(this.services.context.secrets)) && again();
    else if (failure?.mayPass) buttons[t('Try Again')] = () => again();
    if (conflicts.length > 0)
      buttons[t('Replace…')] = async () =>
        (await mayDiscard(conflicts)) && again(conflicts.map(({ key }) => key));
    // An error with a button stays on screen, for a user who has walked away from a long fetch.
    const show = failure
      ? showErrorMessage
      : conflicts.length > 0
        ? showWarningMessage
        : showInformationMessage;
    if (lines.length > 0) void tell(show, lines, buttons);
  }

  private async offerAccount(name: string, { source, path, dates }: Target): Promise<void> {
    const written = this.fetcher.writeSource(source);
    const isNamed = playerNames().some((each) => each.toLowerCase() === name.toLowerCase());
    if (isNamed || this.history.wasAsked(written)) return;
    await this.history.add({ source: written, path, dates: dates?.text, wasAsked: true });
    const question = t('Is {0} you? The board then faces your side, and reviews judge your moves', name);
    void tell(showInformationMessage, [question], {
      [t('Add to scoresheet.player')]: () => addToSetting('player', name),
      [t('No')]: () => undefined,
    });
  }
}
