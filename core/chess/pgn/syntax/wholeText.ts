// After an edit, a text is first split into games and then analysed. If it holds one game, the tokens are cached for
// the second step.
import type { Problem } from '../../../language/contract';
import { GameReader, type GameText } from './games';

export interface WholeText {
  readonly sources: readonly GameText[];
  /** About the text outside games. */
  readonly strays: readonly Problem[];
}

let lastSingleGame: (WholeText & { readonly text: string }) | undefined;

export function gameStarts(text: string): number[] {
  const reader = new GameReader(text);
  const first = reader.next();
  const starts: number[] = [];
  for (let game = first; game; game = reader.next()) starts.push(game.start);
  lastSingleGame =
    first && starts.length === 1 ? { text, sources: [first], strays: reader.problems } : undefined;
  return starts;
}

export function readWhole(text: string): WholeText {
  const known = lastSingleGame;
  lastSingleGame = undefined;
  if (known?.text === text) return known;
  const reader = new GameReader(text);
  const sources: GameText[] = [];
  for (let source = reader.next(); source; source = reader.next()) sources.push(source);
  return { sources, strays: reader.problems };
}
