// The server under Node. The transport comes from the arguments: --stdio or --node-ipc.
import { ProposedFeatures, createConnection } from 'vscode-languageserver/node';
import { createSession } from './server';
import { diskShelf } from './shelves/disk';
import { serveGames } from './snake/node';
import { serveEngine } from './study/engineRequests';

const connection = createConnection(ProposedFeatures.all);
const session = createSession(connection, diskShelf);
serveEngine(session);
serveGames(session);
connection.listen();
