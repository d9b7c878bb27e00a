// The server in a web worker.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import type { Refusal } from '../../core/language/contract';
import { t } from '../../core/text/l10n';
import { SYSTEM_CLOCK } from '../../workspace/scheduling/clock';
import { clientFiles } from './files/client';
import { createServer } from './server';
import { answerGameQueries } from './snake/queries';

const port = globalThis as unknown as ConstructorParameters<typeof BrowserMessageReader>[0];
const connection = createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port));
const server = createServer(connection, SYSTEM_CLOCK, clientFiles);
answerGameQueries(server);

// A worker can start no program.
const noEngine = (): Refusal => ({
  refusal: t('A chess engine cannot run in the browser. It needs desktop VS Code.'),
});
server.answer('scoresheet/analyse', 'urgent', noEngine);
server.answer('scoresheet/review', 'urgent', noEngine);
server.answer('scoresheet/puzzles', 'urgent', noEngine);
server.answer('scoresheet/clearReview', 'urgent', () => null);

connection.listen();
