// Where a move's signs stand, and how they are printed.
import { signOf } from '../pgn/signMeanings';
import type { Sign } from '../steps/scene';

const LAST_SUFFIX_NAG = 6;
/** "With the idea", "better is" and their like. */
const FIRST_PREFIX_NAG = 140;
const LAST_PREFIX_NAG = 145;
/** Those above it mean something to one program only. */
const LAST_KNOWN_NAG = 146;

export interface MoveSigns {
  /** Before the move. */
  readonly prefixes: readonly Sign[];
  /** Against the move, as `!?`. */
  readonly suffixes: readonly Sign[];
  /** After the move and a space, as `±`. */
  readonly evaluations: readonly Sign[];
}

/** A sign that has no symbol is given in words, in brackets. */
function printed(nag: number): Sign {
  const { symbol, meaning } = signOf(nag);
  return { nag, meaning, symbol: symbol.startsWith('$') ? `(${meaning})` : symbol.replaceAll('-', '−') };
}

export function moveSigns(nags: readonly number[]): MoveSigns {
  const isPrefix = (nag: number): boolean => nag >= FIRST_PREFIX_NAG && nag <= LAST_PREFIX_NAG;
  const those = (isWanted: (nag: number) => boolean): Sign[] => {
    const signs = [...new Set(nags)].filter(isWanted).map(printed);
    return signs.filter(({ symbol }, at) => signs.findIndex((each) => each.symbol === symbol) === at);
  };
  return {
    prefixes: those(isPrefix),
    suffixes: those((nag) => nag > 0 && nag <= LAST_SUFFIX_NAG),
    evaluations: those((nag) => nag > LAST_SUFFIX_NAG && nag <= LAST_KNOWN_NAG && !isPrefix(nag)),
  };
}
