import * as vscode from 'vscode';
import type { BoardState } from '../messages';

const KEY = 'board';
const FORMAT_VERSION = 1;

/** The board's state, kept for the workspace. */
export class BoardMemory implements vscode.Disposable {
  state: BoardState;
  private readonly changed = new vscode.EventEmitter<void>();
  /** For what the host changes. The page knows its own changes already. */
  readonly onDidChange: vscode.Event<void> = this.changed.event;
  private readonly remembered = new vscode.EventEmitter<void>();
  /** For every change, whoever made it. */
  readonly onDidRemember: vscode.Event<void> = this.remembered.event;

  constructor(private readonly storage: vscode.Memento) {
    const stored = storage.get<{ version?: number; state: BoardState }>(KEY);
    this.state = stored?.version === FORMAT_VERSION ? stored.state : {};
  }

  remember(change: BoardState): void {
    this.state = { ...this.state, ...change };
    void this.storage.update(KEY, { version: FORMAT_VERSION, state: this.state });
    this.remembered.fire();
  }

  change(change: BoardState): void {
    this.remember(change);
    this.changed.fire();
  }

  dispose(): void {
    this.changed.dispose();
    this.remembered.dispose();
  }
}
