import { pathToFileURL } from 'node:url';
import { folderWith } from './folder';
import { startServer } from './lsp';

export async function puzzleWorkspace(files) {
  const params = { rootUri: pathToFileURL(folderWith(files)).href };
  const uriOf = (name) => `${params.rootUri}/${name}`;
  const server = await startServer({ params, options: { preview: true } });
  const ask = (method, params) => server.connection.sendRequest(`scoresheet/${method}`, params);
  const solve = (search, isShort = true) =>
    ask('startTraining', { subject: { job: 'solve', search, isShort }, notes: [] });
  const titles = async (...search) => {
    const reply = await solve(...search);
    return reply.refusal ?? reply.session.queue.map(({ task }) => task.title);
  };
  /** Gives up the first puzzle of a search, so that the log has it as due. */
  const miss = async (search) => {
    const { session } = await solve(search);
    const { record } = await ask('trainingTurn', { session, input: { kind: 'reveal' } });
    await ask('trainingLogs', { logs: [{ name: 'log', text: record }] });
    return record;
  };
  return { ...server, ask, solve, titles, miss, uriOf };
}
