import * as vscode from 'vscode';
import type { BoardState } from '../messages';

const KEY = 'board';
const FORMAT_VERSION = 1;

export interface StateChange {
  readonly change: BoardState;
  /** The host of the page that made it. That page knows it already. */
  readonly source?: object;
}

/** The board's state, kept for the workspace. */
export class BoardMemory implements vscode.Disposable {
  state: BoardState;
  private readonly changed = new vscode.EventEmitter<StateChange>();
  readonly onDidChange: vscode.Event<StateChange> = this.changed.event;

  constructor(private readonly storage: vscode.Memento) {
    const stored = storage.get<{ version?: number; state: BoardState }>(KEY);
    this.state = stored?.version === FORMAT_VERSION ? stored.state : {};
  }

  remember(change: BoardState, source?: object): void {
    this.state = { ...this.state, ...change };
    void this.storage.update(KEY, { version: FORMAT_VERSION, state: this.state });
    this.changed.fire({ change, source });
  }

  dispose(): void {
    this.changed.dispose();
  }
}
