// What one game may hold. The largest real repertoires have a tenth as many moves.
import type { Problem } from '../../../language/contract';
import type { Span } from '../../../text/edits';
import { t } from '../../../text/l10n';
import type { Unread, VariationSize } from './soundVariation';
import type { Token } from './token';

export const LONGEST_GAME = 16 * 2 ** 20;
export const DEEPEST_VARIATION = 1000;
export const MOST_VARIATIONS = 100_000;
/** Half-moves, in all of a game's lines. */
export const MOST_MOVES = 500_000;
/** Tags, comments, signs and whatever else is no move, number or bracket. */
const MOST_NOTES = 500_000;
const MOST_NUMBERS = 2 * MOST_MOVES;

function tooLarge({ start, end }: Span, message: string): Problem {
  return { start, end, severity: 'error', code: 'game-too-large', message };
}

export function unclosedComment({ start }: Span): Problem {
  const message = t('This comment is never closed: its closing brace is missing');
  return { start, end: start + 1, severity: 'error', code: 'unclosed-comment', message };
}

export function tooLong(start: number, last?: Token): Problem {
  if (last?.kind === 'unclosedComment') return unclosedComment(last);
  return tooLarge({ start, end: start + 1 }, t('This game is over 16 MB, so it is not read'));
}

/** Counts a game's tokens against the limits. */
export class GameSize {
  /** How many variations are open. */
  depth: number = 0;
  /** The first limit that the game went over. */
  refusal?: Problem;
  private moves = 0;
  private numbers = 0;
  private notes = 0;
  private brackets = 0;

  constructor(private readonly start: number) {}

  add(token: Token): void {
    const { kind } = token;
    if (kind === 'word') this.moves++;
    else if (kind === 'number') this.numbers++;
    else if (kind === 'open' || kind === 'close') this.brackets++;
    else if (kind === 'unread') this.addUnread(token, (token as Unread).variation.size);
    else this.notes++;
    if (kind === 'open') this.depth++;
    if (kind === 'close' && this.depth > 0) this.depth--;
    this.refusal ??= this.excess(token, this.depth);
  }

  /** Errs on the large side: a game that it puts over a limit must be read in full to be sure. */
  private addUnread(token: Token, { tokens, moves, brackets, depth }: VariationSize): void {
    this.moves += moves;
    this.numbers += tokens - moves;
    this.notes += tokens - moves;
    this.brackets += brackets;
    this.refusal ??= this.excess(token, this.depth + depth);
  }

  private excess(token: Token, depth: number): Problem | undefined {
    if (depth > DEEPEST_VARIATION) {
      const message = t('Variations are nested over {0} deep, so this game is not read', DEEPEST_VARIATION);
      return { ...tooLarge(token, message), code: 'too-deep' };
    }
    if (this.brackets > 2 * MOST_VARIATIONS)
      return tooLarge(token, t('This game has over {0} variations, so it is not read', MOST_VARIATIONS));
    if (this.moves > MOST_MOVES || this.numbers > MOST_NUMBERS)
      return tooLarge(token, t('This game has over {0} half-moves, so it is not read', MOST_MOVES));
    if (this.notes > MOST_NOTES)
      return tooLarge(
        token,
        t('This game has over {0} comments, signs and tags, so it is not read', MOST_NOTES),
      );
    return token.end - this.start > LONGEST_GAME ? tooLong(this.start, token) : undefined;
  }
}
