// Loads Fetch Games when it is first used.
import * as vscode from 'vscode';
import type { Fetcher } from '../../../node/fetch/types';
import { inform } from '../commands/notify';
import type { Services } from '../services';
import type { FetchCommand } from './command';

/** There is none in a browser, which has no files of ours to write, and cannot say who is asking. */
export type LoadFetcher = (() => Promise<Fetcher>) | undefined;

export function lazyFetch(services: Services, loadFetcher: LoadFetcher): Pick<FetchCommand, 'run' | 'stop'> {
  let command: Promise<FetchCommand> | undefined;
  return {
    async run(argument) {
      if (!loadFetcher)
        return inform(
          vscode.l10n.t(
            'Games cannot be fetched in VS Code for the web. Use VS Code on a computer, or scoresheet fetch.',
          ),
        );
      command ??= Promise.all([import('./command'), loadFetcher()]).then(
        ([{ FetchCommand }, fetcher]) => new FetchCommand(services, fetcher),
      );
      await (await command).run(argument);
    },
    stop: async () => (await command)?.stop(),
  };
}
