// What several of the repertoire's commands ask the user.
import * as vscode from 'vscode';
import { warn, withoutIcons } from '../commands/notify';
import { withProgress } from '../commands/progress';
import type { Services } from '../services';
import { addToSetting } from '../settings';

const { t } = vscode.l10n;

export function chaptersText(chapters: number): string {
  return chapters === 1 ? t('1 chapter') : t('{0} chapters', chapters);
}

export function gamesText(games: number): string {
  return games === 1 ? t('1 game') : t('{0} games', games.toLocaleString(vscode.env.language));
}

export async function pickRepertoire({ connection }: Services, title: string): Promise<string | undefined> {
  const all = await withProgress(t('Reading the workspace…'), (token) =>
    connection.request('scoresheet/repertoires', {}, token),
  );
  if (all?.length === 0)
    warn(t('The workspace has no repertoire. Open a PGN file and run Mark as Repertoire'));
  if (!all || all.length <= 1) return all?.at(0)?.name;
  const items = all.map(({ name, chapters }) => ({
    name,
    label: withoutIcons(name),
    description: chaptersText(chapters),
  }));
  return (await vscode.window.showQuickPick(items, { title, placeHolder: t('Which repertoire?') }))?.name;
}

export async function askPlayer(title: string, suggestion: string | undefined): Promise<string | undefined> {
  const answer = await vscode.window.showInputBox({
    title,
    value: suggestion,
    prompt: t('Your name, as your games have it. It is kept as the setting scoresheet.player.'),
    ignoreFocusOut: true,
    validateInput: (text) => (/[\p{L}\p{N}]/u.test(text) ? undefined : t('Type a name')),
  });
  const name = answer?.trim();
  if (name) await addToSetting('player', name);
  return name;
}
