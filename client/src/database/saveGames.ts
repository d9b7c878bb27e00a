import * as vscode from 'vscode';
import type { GameListQuery } from '../../messages';
import { inform, warn } from '../commands/notify';
import { withProgressUntilCancelled } from '../commands/progress';
import { askWhereToSave, usualFolder } from '../commands/saveDialog';
import { freeName } from '../freeName';
import type { Services } from '../services';

const { t } = vscode.l10n;

let lastId = 0;

/** Named after the file that is listed and the search, and never as a file that exists. */
async function suggestedFile(
  services: Services,
  { search, file }: GameListQuery,
): Promise<vscode.Uri | undefined> {
  const listed = file === undefined ? undefined : vscode.Uri.parse(file);
  const folder = usualFolder({
    homeFolder: listed ? vscode.Uri.joinPath(listed, '..') : services.homeFolder,
  });
  const stem = listed?.path.replace(/^.*\/|\.\w+(\.gz|\.zst)?$/gi, '') ?? '';
  return folder && vscode.Uri.joinPath(folder, await freeName(folder, `${stem} ${search}`, 'pgn'));
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

/** In the order of the list. Nothing is written unless all of them could be read. */
export async function saveGames(services: Services, query: GameListQuery): Promise<void> {
  const { connection } = services;
  const target = await askWhereToSave(connection, {
    defaultUri: await suggestedFile(services, query),
    filters: { PGN: ['pgn'] },
  });
  if (!target) return;
  const id = ++lastId;
  const parts: Uint8Array[] = [];
  const listener = connection.on('scoresheet/extracted', (part) => {
    if (part.id === id) parts.push(new TextEncoder().encode(part.text));
  });
  const result = await withProgressUntilCancelled(t('Saving games…'), (token) =>
    connection.request('scoresheet/extractGames', { ...query, id }, token),
  );
  listener.dispose();
  if (!result) return;
  if ('refusal' in result) return warn(result.refusal);
  await vscode.workspace.fs.writeFile(target, joined(parts));
  const name = vscode.workspace.asRelativePath(target);
  const saved =
    result.games === 1 ? t('Saved 1 game to {0}.', name) : t('Saved {0} games to {1}.', result.games, name);
  const twice = t('The workspace now holds them twice: add unique to a search to count each once.');
  inform(vscode.workspace.getWorkspaceFolder(target) ? `${saved} ${twice}` : saved);
}
