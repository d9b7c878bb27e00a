// The settings that are lists. `scoresheet.player` may also be one name.
import * as vscode from 'vscode';

export function playerNames(): string[] {
  const names: unknown[] = [vscode.workspace.getConfiguration('scoresheet').get('player')].flat();
  return names.flatMap((name) => (typeof name === 'string' && name.trim()) || []);
}

/** All of them as one filter. Exact names go last, since one in front would swallow the others. */
export function namedPlayer(): string {
  const isExact = (name: string): number => Number(name.startsWith('='));
  return playerNames()
    .sort((a, b) => isExact(a) - isExact(b))
    .join('|');
}

/** Adds to the workspace's list if it has one, since that hides the user's. */
export async function addToSetting(key: 'player' | 'database.paths', item: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration('scoresheet');
  const { workspaceValue, globalValue } = settings.inspect(key) ?? {};
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const items = [workspaceValue ?? globalValue ?? []].flat().filter((each) => each !== '');
  if (!items.includes(item))
    await settings.update(key, [...items, item], workspaceValue === undefined ? Global : Workspace);
}
