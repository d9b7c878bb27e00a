// Resolves git's markers as VS Code's Accept Current and Accept Incoming do.
import { checkPgn } from '../../core/chess/pgn/check';

const CONFLICT = /^<{7} .*\r?\n([^]*?)^={7}\r?\n([^]*?)^>{7} .*\r?\n/gm;
const MOST_MIXED = 5;

export function taking(text, sideOf) {
  let index = 0;
  return text.replace(CONFLICT, (_, ours, theirs) => (sideOf(index++) === 'ours' ? ours : theirs));
}

/** Every mix of sides. Beyond the first few conflicts, the choices repeat. */
export function everyResolution(text) {
  const count = Math.min(MOST_MIXED, text.match(CONFLICT)?.length ?? 0);
  return Array.from({ length: 2 ** count }, (_, bits) =>
    taking(text, (index) => ((bits >> (index % MOST_MIXED)) & 1 ? 'theirs' : 'ours')),
  );
}

export const errorsIn = (text) => checkPgn(text, {}).problems.filter(({ severity }) => severity === 'error');
