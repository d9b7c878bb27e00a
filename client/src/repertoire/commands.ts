import type * as vscode from 'vscode';
import type { Services } from '../services';
import { compareGames } from './compare';
import { showGaps } from './gaps';
import { markRepertoire } from './mark';
import { mergeGames } from './merge';

type FileCommand = (clicked?: unknown, selected?: readonly vscode.Uri[]) => Promise<void>;

export function repertoireCommands(services: Services): Record<string, FileCommand> {
  return {
    markRepertoire: () => markRepertoire(services),
    mergeGames: (_clicked, selected) => mergeGames(services, Array.isArray(selected) ? selected : []),
    showGaps: () => showGaps(services),
    compareGames: () => compareGames(services),
  };
}
