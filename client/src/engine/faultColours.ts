// Gives each kind of fault its own look in the text. As diagnostics they all have the same.
import * as vscode from 'vscode';
import type { Fault } from '../../../core/chess/study/review';
import { isChess } from '../languages';
import type { AnswerHider } from '../training/answerHider';

/** So that they differ in more than their colours. */
const BORDERS: Readonly<Record<Fault, string>> = {
  inaccuracy: 'dotted',
  mistake: 'dashed',
  blunder: 'solid',
};

function styleOf(fault: Fault): vscode.TextEditorDecorationType {
  const colour = new vscode.ThemeColor(`scoresheet.${fault}`);
  return vscode.window.createTextEditorDecorationType({
    color: colour,
    fontWeight: fault === 'blunder' ? 'bold' : undefined,
    borderColor: colour,
    borderStyle: BORDERS[fault],
    borderWidth: '1px',
    borderRadius: '3px',
    overviewRulerColor: colour,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
}

export function colourFaults(answerHider: AnswerHider): vscode.Disposable {
  const { window, languages } = vscode;
  const styles = new Map((Object.keys(BORDERS) as Fault[]).map((fault) => [fault, styleOf(fault)]));
  const coloured = new WeakSet<vscode.TextEditor>();
  const draw = (editor: vscode.TextEditor): void => {
    const all =
      isChess(editor.document) && !answerHider.isHiding ? languages.getDiagnostics(editor.document.uri) : [];
    const faults = all.filter(({ source, code }) => source === 'scoresheet' && styles.has(code as Fault));
    if (faults.length > 0) coloured.add(editor);
    else if (!coloured.delete(editor)) return;
    for (const [fault, style] of styles)
      editor.setDecorations(
        style,
        faults.filter(({ code }) => code === fault).map(({ range }) => range),
      );
  };
  const drawAll = (): void => window.visibleTextEditors.forEach(draw);
  return vscode.Disposable.from(
    ...styles.values(),
    answerHider.onDidChange(drawAll),
    window.onDidChangeVisibleTextEditors(drawAll),
    languages.onDidChangeDiagnostics(drawAll),
  );
}
