// Tells the walkthrough what has been tried. Its own events cannot see a command's argument, or the board's buttons.
import * as vscode from 'vscode';

/** Each of these is the context key that completes a step in `package.json`. */
export function tick(step: 'hasRead' | 'hasReviewed' | 'hasRetried' | 'hasOpenedScoresheet'): void {
  void vscode.commands.executeCommand('setContext', `scoresheet.${step}`, true);
}
