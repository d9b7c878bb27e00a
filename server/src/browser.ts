// The server in a web worker.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { SYSTEM_CLOCK } from '../../workspace/scheduling/clock';
import { workerEngines } from './engine/workerEngines';
import { clientFiles } from './files/client';
import { createServer } from './server';
import { answerGameQueries } from './snake/queries';

const port = globalThis as unknown as ConstructorParameters<typeof BrowserMessageReader>[0];
const connection = createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port));
const server = createServer(connection, SYSTEM_CLOCK, clientFiles, workerEngines);
answerGameQueries(server);

connection.listen();
