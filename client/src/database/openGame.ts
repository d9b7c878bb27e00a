import * as vscode from 'vscode';
import type { GameToOpen } from '../../messages';
import { warn } from '../commands/notify';
import type { Services } from '../services';
import { showPlace } from '../showPlace';

let latest: GameToOpen | undefined;

/** Shows a game of the database with its board. Of two quick choices, the later one wins. */
export async function openGame({ connection, cursor }: Services, game: GameToOpen): Promise<void> {
  latest = game;
  const place = await connection.request('scoresheet/locateGame', {
    ...game.selection,
    address: game.address,
  });
  if (latest !== game) return;
  if ('refusal' in place) return warn(place.refusal);
  if (await showPlace(cursor, place.uri, place.position, () => latest === game))
    await vscode.commands.executeCommand('scoresheet.openPreview');
}
