import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import type { EngineChoice } from '../../../server/src/protocol/study';

/** The path and the options have machine scope, so VS Code ignores a workspace's values for them. */
export function engineChoice(): EngineChoice | Refusal {
  if (!vscode.workspace.isTrusted) {
    return {
      refusal: vscode.l10n.t(
        'The engine does not start in an untrusted workspace. Trust this one to analyse.',
      ),
    };
  }
  const settings = vscode.workspace.getConfiguration('scoresheet.engine');
  return {
    engine: settings.get<string>('path') ?? '',
    // VS Code gives a proxy, which cannot be sent to a worker.
    options: JSON.parse(JSON.stringify(settings.get('options') ?? {})),
    depth: settings.get<number>('reviewDepth'),
  };
}
