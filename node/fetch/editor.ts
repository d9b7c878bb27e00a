// The entry of `dist/fetch.js`, which the extension loads at the first Fetch Games. It runs there and not in the server
// since only the extension's `fetch` follows the editor's proxy settings, and since requests to the server can be logged.
import { homedir } from 'node:os';
import { config } from '@vscode/l10n';
import { usualName, writeSource } from '../../core/fetch/source';
import { fetchGames } from './fetchGames';
import { pgnPathFor } from './outputPath';
import { readTyped } from './typed';
import type { Fetcher } from './types';

export const fetcher: Fetcher = {
  useMessages: (bundle) => void config({ contents: bundle ?? {} }),
  readTyped,
  pgnPathFor,
  writeSource,
  homeFolder: homedir,
  usualName,
  fetchGames,
};
