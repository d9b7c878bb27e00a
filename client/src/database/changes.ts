import * as vscode from 'vscode';
import type { Connection } from '../connection';
import { DATABASE_FILE, isChess } from '../languages';

/** Long enough for the next key of a word to come first. */
const QUIET_MILLISECONDS = 400;

/** Tells when an answer of the database may have become old. It watches nothing until someone listens. */
export class DatabaseChanges implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private watches?: vscode.Disposable;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly connection: Connection) {}

  onDidChange(listener: () => void): vscode.Disposable {
    this.watches ??= this.watch();
    return this.changed.event(listener);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.watches?.dispose();
    this.changed.dispose();
  }

  private watch(): vscode.Disposable {
    const { connection } = this;
    const soon = (): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.changed.fire(), QUIET_MILLISECONDS);
    };
    // Any name, since a folder of games may come or go.
    const files = vscode.workspace.createFileSystemWatcher('**/*');
    return vscode.Disposable.from(
      files,
      files.onDidCreate(soon),
      files.onDidDelete(soon),
      files.onDidChange(({ path }) => DATABASE_FILE.test(path) && soon()),
      vscode.workspace.onDidCloseTextDocument((document) => isChess(document) && soon()),
      vscode.workspace.onDidChangeWorkspaceFolders(soon),
      // Files outside the workspace are not watched, and are changed from some other window.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && soon()),
      connection.on('scoresheet/status', soon),
      connection.on('scoresheet/databaseChanged', () => this.changed.fire()),
    );
  }
}
