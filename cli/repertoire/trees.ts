// The games of some files as trees, for the commands that need their variations and notes.
import { convertGame } from '../../core/chess/convert/convert';
import { pgnLanguage } from '../../core/chess/pgn/language';
import type { ChessLanguage, ChessOptions } from '../../core/chess/steps/language';
import { TreeBuilder } from '../../core/chess/tree/builder';
import type { GameTree } from '../../core/chess/tree/gameTree';
import type { Problem } from '../../core/language/contract';
import { chunksOf, type SourceExcerpt } from '../../node/files/chunks';
import { readingOptions } from '../chess/options';
import type { Arguments } from '../command';
import { gameFiles } from '../gameFiles';
import { sourceFor } from '../input';
import { stderr } from '../io/output';
import { locate, problemLine } from '../report';

/** With no tree, the faults are those of text that is no game, or of a game that has no start. */
interface Read {
  readonly tree?: GameTree;
  readonly faults: readonly Problem[];
}

export interface FileTree {
  readonly path: string;
  readonly tree?: GameTree;
  /** What keeps some of its moves out of the tree, as lines for standard error. */
  readonly faults: readonly string[];
}

function isFault({ severity, code }: Problem): boolean {
  return severity === 'error' || code === 'unsupported-variant';
}

function* pgnTrees(text: string): Generator<Read> {
  const strays: Problem[] = [];
  const takeStrays = (): Read[] =>
    strays
      .splice(0)
      .filter(isFault)
      .map((stray) => ({ faults: [stray] }));
  for (const { tree, end } of pgnLanguage.visit(
    text,
    {},
    () => new TreeBuilder(),
    (stray) => strays.push(stray),
  )) {
    yield* takeStrays();
    const faults = end.problems.filter(isFault);
    const hasStart = !faults.some(({ code }) => code === 'unsupported-variant' || code === 'invalid-fen');
    yield { tree: hasStart ? tree : undefined, faults };
  }
  yield* takeStrays();
}

function moveFileTrees(language: ChessLanguage, text: string, options: ChessOptions): Iterable<Read> {
  const faults = language.check(text, options).problems.filter(isFault);
  if (faults.length > 0) return [{ faults }];
  const pgn = convertGame(language.id, text, options, 'pgn');
  if ('text' in pgn) return pgnTrees(pgn.text);
  return [{ faults: [{ start: 0, end: 0, severity: 'error', code: 'invalid-move', message: pgn.refusal }] }];
}

function linesFor(path: string, chunk: SourceExcerpt, faults: readonly Problem[]): string[] {
  return locate(chunk, faults).map((fault) => problemLine(stderr, path, fault));
}

/** Throws at a file that cannot be read, since a part of a repertoire would pass for the whole. */
export async function* treesIn(paths: readonly string[], args: Arguments): AsyncGenerator<FileTree> {
  const failures: unknown[] = [];
  const files = await gameFiles(args, (error) => failures.push(error), paths);
  if (failures.length > 0) throw failures[0];
  for (const { path, language } of files) {
    if (!language.isChess) continue;
    for await (const chunk of chunksOf(await sourceFor(path, args), language)) {
      if (chunk.isOverflow) continue;
      const trees =
        language === pgnLanguage
          ? pgnTrees(chunk.text)
          : moveFileTrees(language, chunk.text, readingOptions(args));
      for (const { tree, faults } of trees) yield { path, tree, faults: linesFor(path, chunk, faults) };
    }
  }
}
