import * as vscode from 'vscode';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { gamesReviewCommands } from './gamesReview';
import { makePuzzles } from './puzzles';
import { checkRepertoire } from './repertoireCheck';
import { reviewGame, saveReview } from './review';

export function engineCommands(
  services: Services,
  preview: Preview,
): Record<string, (argument?: unknown) => Promise<void>> {
  const { connection, cursor, memory } = services;
  return {
    ...gamesReviewCommands(services, preview),
    reviewGame: () => reviewGame(services, preview),
    saveReview: () => saveReview(services),
    makePuzzles: () => makePuzzles(services),
    checkRepertoire: () => checkRepertoire(services),

    async clearReview() {
      if (cursor.params) await connection.request('scoresheet/clearReview', cursor.params);
    },

    async playFromHere() {
      memory.remember({ tab: 'play' });
      preview.open();
    },

    async openEngineSettings() {
      // The path has machine scope, so a remote window leaves it out of the user's own settings.
      const command = vscode.env.remoteName ? 'openRemoteSettings' : 'openSettings';
      await vscode.commands.executeCommand(`workbench.action.${command}`, { query: 'scoresheet.engine' });
    },
  };
}
