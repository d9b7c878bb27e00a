// What a review can print as PGN: the games, or puzzles.
import type { PgnStep } from '../../core/chess/pgn/step';
import { annotate } from '../../core/chess/study/annotate';
import type { Review } from '../../core/chess/study/review';
import { lineBreakOf } from '../../core/text/lines';
import type { Reviewer } from '../../workspace/questions/review';
import { stderr, stdout } from '../io/output';
import { counted } from '../report';
import type { AskedGame } from './games';

export interface ReviewPrinter {
  reviewed(game: AskedGame, start: PgnStep, review: Review): void | Promise<void>;
  skipped?(game: AskedGame): void;
  finish?(): void;
}

export function placeOf({ path, origin }: AskedGame): string {
  return `${path}:${origin.line + 1}`;
}

/** Separates the games with an empty line. */
function pgnPrinter(): (text: string) => void {
  let count = 0;
  return (text) => {
    const lineBreak = lineBreakOf(text);
    stdout.writeText((count++ > 0 ? lineBreak : '') + text.trimEnd() + lineBreak);
  };
}

export function annotatedGames(): ReviewPrinter {
  const print = pgnPrinter();
  return {
    reviewed: (_game, start, review) => print(annotate(start, review)),
    skipped: ({ language, text }) => language.id === 'pgn' && print(text),
  };
}

export function puzzlesOfGames(reviewer: Reviewer): ReviewPrinter {
  const print = pgnPrinter();
  const positions = new Set<number>();
  let mistakes = 0;
  let puzzles = 0;
  return {
    async reviewed(game, start, review) {
      const made = await reviewer.makePuzzles({ start, review, source: placeOf(game), made: positions });
      made.puzzles.forEach(print);
      mistakes += made.mistakes;
      puzzles += made.puzzles.length;
    },
    finish: () =>
      stderr.line(`scoresheet: ${counted(puzzles, 'puzzle')} from ${counted(mistakes, 'mistake')}`),
  };
}
