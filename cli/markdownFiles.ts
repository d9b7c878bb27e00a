// Checks the Markdown files named on the command line. Folders are not searched for them, as few are about chess.
import { statSync } from 'node:fs';
import { FILE_START } from '../core/text/lines';
import type { ChunkOutcome } from './batch/fileCheck';
import { readingOptions } from './chess/options';
import type { Arguments } from './command';
import { isMarkdownName } from './gameFiles';
import { sourceFor } from './input';
import { drained } from './io/output';
import { locate } from './report';

interface MarkdownListener {
  outcome(file: { readonly path: string }, outcome: ChunkOutcome): void;
  done(file: { readonly path: string }, error?: unknown): void;
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will give the cause.
    return false;
  }
}

function isMarkdown(path: string, args: Arguments): boolean {
  return isMarkdownName(path) && !args.has('language') && !isFolder(path);
}

export function pathsBesideMarkdown(args: Arguments): string[] {
  return args.someFiles().filter((path) => !isMarkdown(path, args));
}

export async function checkMarkdownFiles(args: Arguments, listener: MarkdownListener): Promise<void> {
  for (const path of args.operands.filter((each) => isMarkdown(each, args))) {
    // Loaded here, so that no other run pays for setting up the parser.
    const { checkMarkdown } = await import('../core/chess/markdown/check');
    try {
      const source = await sourceFor(path, args);
      const text = await source.readAll();
      const { games, plies, problems } = checkMarkdown(text, readingOptions(args));
      const excerpt = { text, origin: FILE_START };
      listener.outcome({ path }, { games, plies, problems: locate(excerpt, problems) });
      listener.done({ path });
    } catch (error) {
      listener.done({ path }, error);
    }
    await drained();
  }
}
