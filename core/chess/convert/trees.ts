// The games of a text as trees, for what needs their variations and notes.
import { convertGame } from './convert';
import { pgnLanguage } from '../pgn/language';
import { leavesMovesOut } from '../pgn/problems/doubts';
import type { ChessLanguage, ChessOptions } from '../steps/language';
import { TreeBuilder } from '../tree/builder';
import type { GameTree } from '../tree/gameTree';
import type { Problem } from '../../language/contract';

/** `tree` is missing for text that is no game, or for a game with no start position. `faults` then says why. */
interface Read {
  readonly tree?: GameTree;
  readonly faults: readonly Problem[];
}

function* pgnTrees(text: string): Generator<Read> {
  const strays: Problem[] = [];
  const takeStrays = (): Read[] =>
    strays
      .splice(0)
      .filter(leavesMovesOut)
      .map((stray) => ({ faults: [stray] }));
  for (const { tree, end } of pgnLanguage.visit(
    text,
    {},
    () => new TreeBuilder(),
    (stray) => strays.push(stray),
  )) {
    yield* takeStrays();
    const faults = end.problems.filter(leavesMovesOut);
    const hasStart = !faults.some(({ code }) => code === 'unsupported-variant' || code === 'invalid-fen');
    yield { tree: hasStart ? tree : undefined, faults };
  }
  yield* takeStrays();
}

function moveFileTrees(language: ChessLanguage, text: string, options: ChessOptions): Iterable<Read> {
  const faults = language.check(text, options).problems.filter(leavesMovesOut);
  if (faults.length > 0) return [{ faults }];
  const pgn = convertGame(language.id, text, options, 'pgn');
  if ('text' in pgn) return pgnTrees(pgn.text);
  return [{ faults: [{ start: 0, end: 0, severity: 'error', code: 'invalid-move', message: pgn.refusal }] }];
}

export function treesOf(language: ChessLanguage, text: string, options: ChessOptions): Iterable<Read> {
  return language === pgnLanguage ? pgnTrees(text) : moveFileTrees(language, text, options);
}
