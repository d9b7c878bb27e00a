// The server under Node. The transport comes from the arguments: --stdio or --node-ipc.
import { isMainThread } from 'node:worker_threads';
import { ProposedFeatures, createConnection } from 'vscode-languageserver/node';
import { SYSTEM_CLOCK } from '../../workspace/scheduling/clock';
import { createNodeServer } from './nodeServer';

// The threads that index games run this same bundle, which spares the package a second copy of the core.
export { doJob } from '../../node/database/worker';

if (isMainThread) {
  const connection = createConnection(ProposedFeatures.all);
  createNodeServer(connection, SYSTEM_CLOCK, 'server.js');
  connection.listen();
}
