// The games of some files as trees, for the commands that need their variations and notes.
import { treesOf } from '../../core/chess/convert/trees';
import type { GameTree } from '../../core/chess/tree/gameTree';
import type { Problem } from '../../core/language/contract';
import type { Excerpt } from '../../core/text/lines';
import { chunksOf } from '../../node/files/chunks';
import { readingOptions } from '../chess/options';
import type { Arguments } from '../command';
import { chessFiles } from '../gameFiles';
import { sourceFor } from '../input';
import { stderr } from '../io/output';
import { locate, problemLine } from '../report';

export interface FileTree {
  readonly path: string;
  /** In its file, from 1. */
  readonly game: number;
  readonly tree?: GameTree;
  /** The errors that leave moves out of the tree, as lines for standard error. */
  readonly faults: readonly string[];
}

function linesFor(path: string, chunk: Excerpt, faults: readonly Problem[]): string[] {
  return locate(chunk, faults).map((fault) => problemLine(stderr, path, fault));
}

/** Throws if any file cannot be read, since a partial repertoire would be mistaken for the whole. */
export async function* treesIn(paths: readonly string[], args: Arguments): AsyncGenerator<FileTree> {
  const failures: unknown[] = [];
  const files = await chessFiles(args, (error) => failures.push(error), paths);
  if (failures.length > 0) throw failures[0];
  for (const { path, language } of files) {
    let game = 0;
    for await (const chunk of chunksOf(await sourceFor(path, args), language)) {
      if (chunk.isOverflow) continue;
      for (const { tree, faults } of treesOf(language, chunk.text, readingOptions(args)))
        yield { path, game: ++game, tree, faults: linesFor(path, chunk, faults) };
    }
  }
}
