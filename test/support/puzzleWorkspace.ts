import { pathToFileURL } from 'node:url';
import { folderWith } from './folder';
import { startServer } from './lsp';

export async function puzzleWorkspace(files) {
  const params = { rootUri: pathToFileURL(folderWith(files)).href };
  const server = await startServer({ params, options: { preview: true } });
  const ask = (method, params) => server.connection.sendRequest(`scoresheet/${method}`, params);
  const solve = (search, isShort = true) =>
    ask('startTraining', { subject: { job: 'solve', search, isShort }, notes: [] });
  const titles = async (...search) => {
    const reply = await solve(...search);
    return reply.refusal ?? reply.session.queue.map(({ task }) => task.title);
  };
  return { ...server, ask, solve, titles };
}
