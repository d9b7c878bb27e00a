import * as vscode from 'vscode';
import type { GameToOpen } from '../../messages';
import { warn } from '../commands/notify';
import type { Services } from '../services';
import { showPlace } from '../showPlace';

let latest: GameToOpen | undefined;

async function showGame({ connection, cursor }: Services, game: GameToOpen): Promise<boolean> {
  const place = await connection.request('scoresheet/locateGame', {
    ...game.selection,
    address: game.address,
  });
  if (latest !== game) return false;
  if ('refusal' in place) warn(place.refusal);
  return !('refusal' in place) && showPlace(cursor, place.uri, place.position, () => latest === game);
}

/** Shows a game of the database with its board. Of two quick choices, the later one wins. */
export async function openGame(services: Services, game: GameToOpen): Promise<void> {
  latest = game;
  if (await services.cursor.leaveBy(() => showGame(services, game)))
    await vscode.commands.executeCommand('scoresheet.openPreview');
}
