import { existsSync } from 'node:fs';
import { whyNameIsKept } from '../../core/database/baseFiles';
import { languageOfFile } from '../files/folders';
import { isReadOnly } from '../files/formats';

/** A new file gets `.pgn`, by which all else knows it. A name of another format stays, and the fetch refuses it. */
export function pgnPathFor(path: string): string {
  const isKnown = languageOfFile(path) || isReadOnly(path) || whyNameIsKept(path);
  return isKnown || existsSync(path) ? path : `${path}.pgn`;
}
