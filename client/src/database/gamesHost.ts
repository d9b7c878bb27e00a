import * as vscode from 'vscode';
import type { GamesHost } from '../../messages';
import { commonHost, warnOf } from '../commonHost';
import type { Services } from '../services';
import type { ReportTab } from './reportTab';
import { saveGames } from './saveGames';

/** What the host does for a list of games, in the Games view or in a file's tab. */
export function gamesHost(services: Services, owner: object, reports?: ReportTab): GamesHost {
  let isSaving = false;
  return {
    ...commonHost(services, owner),
    async saveGames(query) {
      if (isSaving) return;
      isSaving = true;
      await saveGames(services, query).catch(warnOf);
      isSaving = false;
    },
    async solvePuzzles({ search, file }) {
      await vscode.commands
        .executeCommand('scoresheet.solvePuzzles', { search, file })
        .then(undefined, warnOf);
    },
    showReport: async (games) => reports?.open(games),
    step: (navigation) => services.controls.navigate(navigation).catch(warnOf),
  };
}
