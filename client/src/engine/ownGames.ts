// Asks which games of the open file are the user's.
import * as vscode from 'vscode';
import { warn } from '../commands/notify';
import { gamesOf, pickGames, regularPlayer, type FileGames, type OfferedGame } from '../repertoire/games';
import { askPlayer } from '../repertoire/questions';
import type { Services } from '../services';
import { namedPlayer } from '../settings';

export interface ChosenGames extends FileGames {
  /** Empty if the games name no players, so that both sides count. */
  readonly player: string;
}

/** `isUsual` says which games start ticked. */
export async function chooseOwnGames(
  services: Services,
  title: string,
  isUsual: (game: OfferedGame) => boolean,
): Promise<ChosenGames | undefined> {
  const file = await gamesOf(services, services.cursor.document);
  const games = file && file.games.length > 1 ? await pickGames(file.games, title, isUsual) : file?.games;
  if (games?.length === 0) warn(vscode.l10n.t('No game was ticked'));
  if (!file || !games?.length) return undefined;
  const hasNames = games.some(({ white, black }) => white ?? black);
  const player = hasNames ? namedPlayer() || (await askPlayer(title, regularPlayer(file.games))) : '';
  return player === undefined ? undefined : { ...file, games, player };
}
