// After an edit, a text is first split into games and then analysed. If it holds one game, the tokens are cached for
// the second step.
import type { Problem } from '../../../language/contract';
import { GameReader, isAbridged, type GameText } from './games';
import type { Abridger } from './soundVariation';

export interface WholeText {
  readonly sources: readonly GameText[];
  /** About the text outside games. */
  readonly strays: readonly Problem[];
}

let lastSingleGame: (WholeText & { readonly text: string }) | undefined;

export function gameStarts(text: string, abridger?: Abridger): number[] {
  const reader = new GameReader(text, abridger);
  const first = reader.next();
  const starts: number[] = [];
  for (let game = first; game; game = reader.next()) starts.push(game.start);
  const isKept = first && starts.length === 1 && !isAbridged(first);
  lastSingleGame = isKept ? { text, sources: [first], strays: reader.problems } : undefined;
  return starts;
}

export function readWhole(text: string, abridger?: Abridger): WholeText {
  const known = lastSingleGame;
  lastSingleGame = undefined;
  if (known?.text === text) return known;
  const reader = new GameReader(text, abridger);
  const sources: GameText[] = [];
  for (let source = reader.next(); source; source = reader.next()) sources.push(source);
  return { sources, strays: reader.problems };
}
