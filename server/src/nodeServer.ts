import type { Connection } from 'vscode-languageserver';
import { nodeEngines } from '../../node/engine/host';
import { highScores } from '../../node/scores/store';
import type { Clock } from '../../workspace/scheduling/clock';
import { diskFiles } from './files/disk';
import type { Server } from './lsp/server';
import { createServer } from './server';
import { answerGameQueries } from './snake/queries';

/** The server with all that needs Node: a disk, engines and high scores. Threads that index run `workerScript`. */
export function createNodeServer(connection: Connection, clock: Clock, workerScript?: string): Server {
  const server = createServer(
    connection,
    clock,
    (client) => diskFiles(client, workerScript),
    () => nodeEngines(),
  );
  answerGameQueries(server, highScores);
  return server;
}
