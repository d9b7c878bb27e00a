// The server under Node. The transport comes from the arguments: --stdio or --node-ipc.
import { ProposedFeatures, createConnection } from 'vscode-languageserver/node';
import { serveGames } from './games/node';
import { createSession } from './server';

const connection = createConnection(ProposedFeatures.all);
const session = createSession(connection);
serveGames(session);
connection.listen();
