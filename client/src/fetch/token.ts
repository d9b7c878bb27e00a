// The lichess token, which is kept in the editor's secret storage.
import * as vscode from 'vscode';

const { t } = vscode.l10n;
const KEY = 'lichessToken';

export function storedToken(secrets: vscode.SecretStorage): Thenable<string | undefined> {
  return secrets.get(KEY);
}

/** Resolves to false if the user changed nothing. */
export async function askToken(secrets: vscode.SecretStorage): Promise<boolean> {
  const answer = await vscode.window.showInputBox({
    title: t('lichess token'),
    prompt: t(
      'Make one at lichess.org/account/oauth/token, with “Read private studies”. It is sent to lichess alone. Leave this empty to remove it.',
    ),
    password: true,
    ignoreFocusOut: true,
  });
  if (answer === undefined) return false;
  await (answer.trim() === '' ? secrets.delete(KEY) : secrets.store(KEY, answer.trim()));
  return true;
}
