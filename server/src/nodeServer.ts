import type { Connection } from 'vscode-languageserver';
import { highScores } from '../../node/scores/store';
import type { Clock } from '../../workspace/scheduling/clock';
import { serveAnalysis } from './engine/liveAnalysis';
import { servePuzzles } from './engine/puzzles';
import { serveReviews } from './engine/review';
import { diskFiles } from './files/disk';
import type { Server } from './lsp/server';
import { createServer } from './server';
import { answerGameQueries } from './snake/queries';

/** The server with all that needs Node: a disk, engines and high scores. Threads that index run `workerScript`. */
export function createNodeServer(connection: Connection, clock: Clock, workerScript?: string): Server {
  const server = createServer(connection, clock, (client) => diskFiles(client, workerScript));
  serveAnalysis(server);
  serveReviews(server);
  servePuzzles(server);
  answerGameQueries(server, highScores);
  return server;
}
