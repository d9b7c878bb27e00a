import * as vscode from 'vscode';
import type { BoardMemory } from '../boardMemory';
import type { Connection } from '../connection';
import type { GameCursor } from '../cursor';
import { openNewText, type NewText } from '../newText';
import { tabOf } from '../tabs';

/** The untitled texts that we open for trying moves in. The database leaves them out until they are saved. */
export class ScratchTexts implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly connection: Connection,
    private readonly cursor: GameCursor,
    private readonly memory: BoardMemory,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && this.prune()),
      // A server that was started again knows nothing.
      connection.client.onDidChangeState(() => {
        if (connection.client.isRunning() && this.texts.length > 0) this.tellServer();
      }),
    );
    this.prune();
    if (this.texts.length > 0) this.tellServer();
  }

  /** The last one that was opened for this purpose, if it still is. */
  find(purpose: string): vscode.Uri | undefined {
    const text = this.texts.findLast((each) => each.purpose === purpose);
    return text && vscode.Uri.parse(text.uri);
  }

  async open(
    purpose: string,
    text: NewText,
    options: vscode.TextDocumentShowOptions,
  ): Promise<vscode.TextDocument> {
    const document = await openNewText(this.cursor, text, options);
    this.keep([...this.texts, { uri: document.uri.toString(), purpose }]);
    return document;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private get texts(): readonly { readonly uri: string; readonly purpose: string }[] {
    return this.memory.state.scratchTexts ?? [];
  }

  /** Forgets closed texts, since VS Code gives a closed text's name to the next new one. */
  private prune(): void {
    const open = this.texts.filter(({ uri }) => tabOf(vscode.Uri.parse(uri)));
    if (open.length < this.texts.length) this.keep(open);
  }

  private keep(scratchTexts: typeof this.texts): void {
    this.memory.remember({ scratchTexts });
    this.tellServer();
  }

  private tellServer(): void {
    this.connection
      .request('scoresheet/leaveOut', { uris: this.texts.map(({ uri }) => uri) })
      .catch(() => undefined);
  }
}
