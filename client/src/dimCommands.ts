// Dims commands such as `[%clk 0:03:00]`. A grammar cannot: the stock light themes have no colour fainter than a comment's.
import * as vscode from 'vscode';
import { isChess } from './languages';
import type { AnswerHider } from './training/answerHider';

const COMMAND_OPACITY = 0.6;
/** How many characters beyond the view are dimmed too, so that scrolling finds them ready. */
const MARGIN = 10_000;
/** A line that is not wrapped counts as in view to its end, and may be a whole file. */
const LONGEST_VIEW = 100_000;

const COMMAND = String.raw`\[%\w(?:"[^"{}]*"|[^[\]{}"])*\]`;
/** The braces are dimmed too where they hold nothing else. */
const DIMMED = new RegExp(String.raw`\{\s*(?:${COMMAND}\s*)+\}|${COMMAND}`, 'g');

function commandsInView({ document, visibleRanges }: vscode.TextEditor): vscode.Range[] {
  const found: vscode.Range[] = [];
  let done = 0;
  // Folds cut the view into several ranges, whose margins may overlap.
  for (const { start, end } of visibleRanges) {
    const from = Math.max(done, document.offsetAt(start) - MARGIN);
    const to = Math.min(document.offsetAt(end) + MARGIN, from + LONGEST_VIEW);
    const around = new vscode.Range(document.positionAt(from), document.positionAt(to));
    for (const { 0: command, index } of document.getText(around).matchAll(DIMMED)) {
      done = from + index + command.length;
      found.push(new vscode.Range(document.positionAt(from + index), document.positionAt(done)));
    }
  }
  return found;
}

function isHighContrast(): boolean {
  const { HighContrast, HighContrastLight } = vscode.ColorThemeKind;
  return [HighContrast, HighContrastLight].includes(vscode.window.activeColorTheme.kind);
}

export function dimCommands(answerHider: AnswerHider): vscode.Disposable {
  const { window, workspace } = vscode;
  const style = window.createTextEditorDecorationType({
    opacity: String(COMMAND_OPACITY),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  const dimmed = new WeakSet<vscode.TextEditor>();
  const draw = (editor: vscode.TextEditor): void => {
    // Training hides a text by its opacity, and ours could override that and show an answer's arrow.
    const isWanted = isChess(editor.document) && !answerHider.isHiding && !isHighContrast();
    const ranges = isWanted ? commandsInView(editor) : [];
    if (ranges.length > 0) dimmed.add(editor);
    else if (!dimmed.delete(editor)) return;
    editor.setDecorations(style, ranges);
  };
  const drawAll = (): void => window.visibleTextEditors.forEach(draw);
  drawAll();
  return vscode.Disposable.from(
    style,
    answerHider.onDidChange(drawAll),
    window.onDidChangeVisibleTextEditors(drawAll),
    window.onDidChangeActiveColorTheme(drawAll),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => draw(textEditor)),
    // A change of language opens the document again.
    workspace.onDidOpenTextDocument(drawAll),
    workspace.onDidChangeTextDocument(({ document }) =>
      window.visibleTextEditors.filter((editor) => editor.document === document).forEach(draw),
    ),
  );
}
