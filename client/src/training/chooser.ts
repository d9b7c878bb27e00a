import * as vscode from 'vscode';
import type { TrainingChoice, TrainingSubject } from '../../../server/src/protocol/training';
import { withoutIcons } from '../commands/notify';

interface SubjectItem extends vscode.QuickPickItem {
  readonly subject?: TrainingSubject;
}

export async function choose(
  title: string,
  choices: readonly TrainingChoice[],
): Promise<TrainingSubject | undefined> {
  const items = choices.flatMap(({ label, description, group, subject }, index): SubjectItem[] => [
    ...(group === (choices[index - 1]?.group ?? '')
      ? []
      : [{ label: group, kind: vscode.QuickPickItemKind.Separator }]),
    { label: withoutIcons(label), description, subject },
  ]);
  return (await vscode.window.showQuickPick(items, { title }))?.subject;
}
