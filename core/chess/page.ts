// Puts a game into the self-contained page that the build prepares.
import { printable } from '../text/printable';
import type { ChessOptions } from './steps/language';

export interface PageGame {
  readonly title: string;
  readonly language: string;
  readonly text: string;
  readonly options: ChessOptions;
}

export function fillPage(template: string, game: PageGame): string {
  // With no `<` left, nothing in the game can close the script element that holds it.
  const json = JSON.stringify(game)
    .replaceAll('<', '\\u003c')
    .replace(/\p{Cc}/gu, printable);
  return template.replace('{{game}}', () => json);
}
