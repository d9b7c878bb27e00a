// The server under Node. The transport comes from the arguments: --stdio or --node-ipc.
import { ProposedFeatures, createConnection } from 'vscode-languageserver/node';
import { createSession } from './server';

const connection = createConnection(ProposedFeatures.all);
createSession(connection);
connection.listen();
