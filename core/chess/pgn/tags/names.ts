// The names of the standard tags, and the slips that are made in typing them.
import { REPERTOIRE_TAG } from './repertoireTag';

const ROSTER = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'Result'];
const OF_WHITE = ['WhiteElo', 'WhiteTitle', 'WhiteFideId', 'WhiteTeam'];
const OF_BLACK = ['BlackElo', 'BlackTitle', 'BlackFideId', 'BlackTeam'];
const OF_A_GAME = ['ECO', 'Opening', 'Variation', 'EventDate', 'UTCDate', 'UTCTime', 'TimeControl'];
const OTHERS = ['Termination', 'Annotator', 'PlyCount', 'SetUp', 'FEN', 'Variant', REPERTOIRE_TAG];

/** Includes tags that are not in the PGN standard but that every database knows. */
const STANDARD_NAMES = [...ROSTER, ...OF_WHITE, ...OF_BLACK, ...OF_A_GAME, ...OTHERS];
const AS_WRITTEN = new Map(STANDARD_NAMES.map((name) => [name, name]));
const BY_SMALL_LETTERS = new Map(STANDARD_NAMES.map((name) => [name.toLowerCase(), name]));
const IN_SMALL_LETTERS = [...BY_SMALL_LETTERS.keys()];

/** Up to this length, another letter makes another word: `Side`, `Data`, `Elo`. */
const LONGEST_SHORT_NAME = 4;

/** The standard name that differs from this one in letter case at most. */
export function standardName(name: string): string | undefined {
  return AS_WRITTEN.get(name) ?? BY_SMALL_LETTERS.get(name.toLowerCase());
}

/** Two letters swapped, or one dropped, added or changed. */
function isSlipFor(written: string, meant: string): boolean {
  if (Math.abs(written.length - meant.length) > 1) return false;
  let at = 0;
  while (at < meant.length && written[at] === meant[at]) at++;
  const isSwap = written[at] === meant[at + 1] && written[at + 1] === meant[at];
  if (isSwap && written.slice(at + 2) === meant.slice(at + 2)) return true;
  // `Sound` is no `Round`, and `White2` is a second player.
  if (at === 0 || /\d/.test(written.charAt(at))) return false;
  if (written.length < meant.length) return written.length > 2 && written.slice(at) === meant.slice(at + 1);
  const isAdded = written.length > meant.length;
  if (meant.length <= LONGEST_SHORT_NAME && !(isAdded && written[at] === written[at - 1])) return false;
  return written.slice(at + 1) === meant.slice(isAdded ? at : at + 1);
}

/** The standard name that a non-standard one is probably a typo for. */
export function intendedName(name: string): string | undefined {
  const written = name.toLowerCase();
  const meant = IN_SMALL_LETTERS.find((each) => isSlipFor(written, each));
  return meant && BY_SMALL_LETTERS.get(meant);
}

/** Such a tag marks a part of a repertoire, a study or a workbook, which nobody played. */
export function marksUnplayedGame(name: string): boolean {
  return name === REPERTOIRE_TAG || name === 'ChapterName' || name === 'ChapterTitle' || name === 'StudyName';
}
