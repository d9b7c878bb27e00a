import * as vscode from 'vscode';
import { isChess } from '../languages';

/** Hides the chess texts that are in view beside training. The one that the user clicks into shows again. */
export class AnswerHider implements vscode.Disposable {
  isHiding: boolean = false;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange: vscode.Event<void> = this.changed.event;
  private readonly style = vscode.window.createTextEditorDecorationType({
    opacity: '0',
    rangeBehavior: vscode.DecorationRangeBehavior.OpenOpen,
  });
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    this.style,
    vscode.window.onDidChangeVisibleTextEditors(() => this.isHiding && this.draw()),
    vscode.window.onDidChangeActiveTextEditor(() => this.isHiding && this.draw()),
  );

  set(isHiding: boolean): void {
    if (isHiding === this.isHiding) return;
    this.isHiding = isHiding;
    this.draw();
    this.changed.fire();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private draw(): void {
    const { visibleTextEditors, activeTextEditor } = vscode.window;
    for (const editor of visibleTextEditors) {
      const { document } = editor;
      const isHidden = this.isHiding && isChess(document) && editor !== activeTextEditor;
      editor.setDecorations(this.style, isHidden ? [new vscode.Range(0, 0, document.lineCount, 0)] : []);
    }
  }
}
