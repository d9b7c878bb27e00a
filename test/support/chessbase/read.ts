import { join } from 'node:path';
import { Source } from '../../../node/files/source';
import { folderWith } from '../folder';
import { writeBase } from './base';

/** The PGN that a path gives, and what is said of the rest. Messages lose the folder's name. */
export async function readPath(path, options = {}) {
  const read = { text: '', error: undefined, leftOut: undefined };
  const onLeftOut = (message) => (read.leftOut = message.replace(/^.*?\.cb[hv]: /i, ''));
  try {
    for await (const block of new Source(path, { onLeftOut, ...options }).blocks()) read.text += block;
  } catch (error) {
    read.error = error.message.replace(/ \/\S+\//, ' ');
  }
  const games = read.text.split(/\n(?=\[Event ")/).filter(Boolean);
  const moves = games.map((text) => text.slice(text.indexOf('\n\n')).trim().replace(/\n/g, ' '));
  const tags = games.map((text) =>
    Object.fromEntries([...text.matchAll(/^\[(\w+) "(.*)"\]$/gm)].map(([, name, value]) => [name, value])),
  );
  return { ...read, moves, tags, whites: tags.map(({ White }) => White) };
}

/** Reads the first of the files. */
export const readFiles = (files, options) =>
  readPath(join(folderWith(files), Object.keys(files)[0]), options);
export const readBase = (...games) => readFiles(writeBase(games));
