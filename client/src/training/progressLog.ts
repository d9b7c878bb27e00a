import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Services } from '../services';
import { bytesOf, type Append } from './append';
import { LOG_PATH } from './logPath';

const MERGE_RULE = 'training.jsonl merge=union\n';
const LINE_FEED = 10;

function statOf(uri: vscode.Uri): Thenable<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
}

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The files of the user's progress. Only the server knows what a line means. */
export class ProgressLog {
  /** Records that could not be written yet. They are tried again with the next. */
  private readonly unsaved: string[] = [];
  private readonly writes = pLimit(1);
  private sent?: { readonly stamps: string; readonly notes: Promise<string[]> };

  constructor(
    private readonly services: Services,
    private readonly appendTo: Append,
  ) {
    // A server that has been restarted knows nothing.
    services.context.subscriptions.push(
      services.connection.client.onDidChangeState(() => (this.sent = undefined)),
    );
  }

  async exists(): Promise<boolean> {
    return (await Promise.all(this.files.map(statOf))).some(Boolean);
  }

  /** Brings the server up to date. Resolves to what the user should know of the log. */
  async share(): Promise<string[]> {
    await Promise.all([this.writes(() => undefined), this.services.connection.start()]);
    const { files } = this;
    const stamps = JSON.stringify([files.map(String), await Promise.all(files.map(statOf))]);
    if (stamps !== this.sent?.stamps) this.sent = { stamps, notes: this.send(files) };
    return this.sent.notes;
  }

  /** Resolves to a warning, while there are records that could not be written. */
  append(record: string | undefined): Promise<string | undefined> {
    if (record) this.unsaved.push(record);
    return this.writes(() => this.write());
  }

  /** One log for each workspace folder. All are read, and records go to the first. */
  private get files(): vscode.Uri[] {
    const folders = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
    const own = this.services.context.globalStorageUri;
    return (folders.length > 0 ? folders : [own]).map((folder) => vscode.Uri.joinPath(folder, LOG_PATH));
  }

  private async send(files: readonly vscode.Uri[]): Promise<string[]> {
    const { t } = vscode.l10n;
    const notes = vscode.workspace.workspaceFolders?.length
      ? []
      : [t('No folder is open, so progress is kept in {0}', files[0].fsPath)];
    const logs = [];
    for (const uri of files) {
      const name = vscode.workspace.asRelativePath(uri);
      try {
        logs.push({ name, text: new TextDecoder().decode(await bytesOf(uri)) });
      } catch (error) {
        notes.push(t('Progress could not be read from {0}: {1}', name, causeOf(error)));
      }
    }
    await this.services.connection.request('scoresheet/trainingLogs', { logs });
    return notes;
  }

  private async write(): Promise<string | undefined> {
    const records = this.unsaved.splice(0);
    if (records.length === 0) return undefined;
    const [uri] = this.files;
    try {
      const old = await bytesOf(uri);
      if (old.length === 0) await this.prepareFolder(vscode.Uri.joinPath(uri, '..'));
      const isTorn = old.length > 0 && old.at(-1) !== LINE_FEED;
      await this.appendTo(uri, `${isTorn ? '\n' : ''}${records.join('\n')}\n`);
      return undefined;
    } catch (error) {
      this.unsaved.unshift(...records);
      const name = vscode.workspace.asRelativePath(uri);
      return vscode.l10n.t('Progress could not be saved in {0}: {1}', name, causeOf(error));
    }
  }

  /** Tells git to keep the lines of both sides when it merges the log. */
  private async prepareFolder(folder: vscode.Uri): Promise<void> {
    const attributes = vscode.Uri.joinPath(folder, '.gitattributes');
    await vscode.workspace.fs.createDirectory(folder);
    if (!(await statOf(attributes)))
      await vscode.workspace.fs.writeFile(attributes, new TextEncoder().encode(MERGE_RULE));
  }
}
