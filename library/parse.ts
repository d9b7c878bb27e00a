import { FILE_START } from '../core/text/lines';
import { gamesIn } from './games';
import type { GameTree } from './tree';

/** Every game of a text. What is wrong with it comes back as problems: only a wrong call throws. */
export function parsePgn(text: string): GameTree[] {
  if (typeof text !== 'string') throw new TypeError('The text must be a string');
  return gamesIn({ text, origin: FILE_START }, 0);
}
