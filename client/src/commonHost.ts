// What the host does for both the board and the Games view.
import * as vscode from 'vscode';
import type { Refusal } from '../../core/language/contract';
import type { CursorParams, ServerRequests } from '../../server/src/protocol';
import type { CommonHost, EngineMethod, ServerAnswer, ServerMethod, ServerQuery } from '../messages';
import { coalesce } from './coalesce';
import { warn } from './commands/notify';
import { openGame } from './database/openGame';
import type { Services } from './services';

/** The compiler asks for an entry here when the server gains a request that names an engine. */
const ENGINE_METHODS: Record<EngineMethod, true> = {
  'scoresheet/analyse': true,
  'scoresheet/review': true,
  'scoresheet/reviewGames': true,
  'scoresheet/reply': true,
  'scoresheet/puzzles': true,
  'scoresheet/checkRepertoire': true,
  'scoresheet/trainingTurn': true,
};

export function refusalOf({ message }: Error): Refusal {
  return { refusal: message };
}

export function warnOf({ message }: Error): void {
  warn(message);
}

export function tokenOf(signal: AbortSignal): vscode.CancellationToken {
  const source = new vscode.CancellationTokenSource();
  signal.addEventListener('abort', () => source.cancel());
  return source.token;
}

/** `owner` is named as the source of the page's changes to the state, so that they are not sent back to it. */
export function commonHost(
  services: Services,
  owner: object,
  cursorShown: () => CursorParams | undefined = () => undefined,
): CommonHost {
  const { connection, memory, changes } = services;

  async function ask<M extends ServerMethod>(
    { method, params }: ServerQuery<M>,
    token?: vscode.CancellationToken,
  ): Promise<ServerAnswer<M>> {
    if (method in ENGINE_METHODS || !method.startsWith('scoresheet/'))
      throw new Error(`A page may not ask for ${method}`);
    const whole = { ...params, ...cursorShown() } as ServerRequests[M]['params'];
    return connection.request(method, whole, token).catch(refusalOf);
  }

  return {
    remember: async (change) => memory.remember(change, owner),
    ask: (query) => ask(query),
    async watch(query, { signal, next }) {
      const token = tokenOf(signal);
      const askAgain = coalesce(async () => {
        if (signal.aborted) return;
        const answer = await ask(query, token).catch(refusalOf);
        if (!signal.aborted) next(answer);
      });
      const listener = changes.onDidChange(askAgain);
      askAgain();
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
      listener.dispose();
    },
    openGame: (game) => openGame(services, game).catch(warnOf),
    async runCommand({ name, argument }) {
      await vscode.commands.executeCommand(`scoresheet.${name}`, argument).then(undefined, warnOf);
    },
  };
}
