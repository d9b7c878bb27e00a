import * as vscode from 'vscode';
import type { Refusal } from '../../core/language/contract';
import type { EngineChoice } from '../../server/src/protocol/study';

/** The setting has machine scope, so VS Code ignores a workspace's value for it. */
export function engineChoice(): EngineChoice | Refusal {
  if (!vscode.workspace.isTrusted) {
    return {
      refusal: vscode.l10n.t(
        'The engine does not start in an untrusted workspace. Trust this one to analyse.',
      ),
    };
  }
  return { engine: vscode.workspace.getConfiguration('scoresheet.engine').get<string>('path') };
}
