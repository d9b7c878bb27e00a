// Which language's piece letters a game is written in.
import { CAPITAL_Q } from '../../../text/codes';
import { codesOf, tableOf } from '../../../text/codesOf';
import { textOf } from '../../../text/edits';
import { ALPHABET_NAMES, lettersOf, readRole, type Alphabet } from '../../rules/alphabets';
import { EMPTY, KNIGHT } from '../../rules/piece';
import type { Position } from '../../rules/position';
import { MOST_MOVES } from '../syntax/limits';
import type { Line, Lines, WrittenMove } from '../syntax/lines';
import { playLines } from './replay';

/** The piece letter that a word opens or ends on, in any letter case. A pawn's move has none. */
const PIECE_LETTER =
  /^(?:[КK][рp]|(?![a-h][1-8x:-])\p{L})(?=[a-hасе]?[1-8]?[-x:×х]?[a-hасе][1-8])|(?<=[18][+#]?[=/(]?)\p{L}(?!\.?[p\d])/u;
/** A single foreign piece letter could just be a typo in an English game. */
const LEAST_FOREIGN_MOVES = 2;
const OPENS_ENGLISH_MOVE = tableOf(/[NBRKOa-h]/);

function letterOf(text: string, { token }: WrittenMove): string | undefined {
  const letter = PIECE_LETTER.exec(textOf(text, token))?.[0];
  return letter && letter[0].toUpperCase() + letter.slice(1);
}

/** Translates the piece letter of an unplayable word, which cannot be rewritten from its move. */
export function withEnglishLetter(word: string, alphabet: Alphabet): string {
  if (alphabet === 'english') return word;
  return word.replace(
    PIECE_LETTER,
    (letter) => lettersOf('english')[readRole(letter, alphabet) - KNIGHT] ?? letter,
  );
}

function countLetters(
  text: string,
  { lines }: Lines,
  counts: (line: Line, at: number) => boolean,
): Map<string, number> {
  const letters = new Map<string, number>();
  for (const line of lines) {
    line.nodes.forEach((node, at) => {
      const letter = counts(line, at) && letterOf(text, node);
      if (letter) letters.set(letter, (letters.get(letter) ?? 0) + 1);
    });
  }
  return letters;
}

function sum(letters: ReadonlyMap<string, number>, counts: (letter: string) => boolean): number {
  return [...letters].reduce((total, [letter, count]) => total + (counts(letter) ? count : 0), 0);
}

/** The moves that were played in the main line, and then in all lines, as one number to compare. */
function reachOf({ main, lines }: Lines): number {
  return main.played * (MOST_MOVES + 1) + lines.reduce((total, { played }) => total + played, 0);
}

/**
 * A quick test that passes most games: all moves are standard, or the Q moves outnumber those that could be foreign.
 */
function isPlainlyEnglish(text: string, { lines }: Lines): boolean {
  const codes = codesOf(text);
  let doubts = 0;
  for (const { nodes, played, isPlain } of lines) {
    if (isPlain) continue;
    for (let at = 0; at < nodes.length; at++) {
      if (at < played && nodes[at].isPlain) continue;
      const first = codes[nodes[at].token.start];
      if (first !== CAPITAL_Q && (at <= played || !OPENS_ENGLISH_MOVE[first])) doubts++;
    }
  }
  for (let i = 0; i < lines.length && doubts > 0; i++)
    for (const { token } of lines[i].nodes) if (codes[token.start] === CAPITAL_Q) doubts--;
  return doubts <= 0;
}

/**
 * Whether an abridged game would be read as English in full too. No other alphabet has a Q, so none can fit better if
 * the Q moves outnumber the letters that English lacks.
 */
export function isSurelyEnglish(text: string, game: Lines): boolean {
  const letters = countLetters(text, game, (line) => !line.unread);
  const queenMoves = game.lines.reduce(
    (total, { unread }) => total + (unread?.variation.size.queenMoves ?? 0),
    0,
  );
  return (
    queenMoves + (letters.get('Q') ?? 0) > sum(letters, (letter) => readRole(letter, 'english') === EMPTY)
  );
}

/** Plays the game in the alphabet that plays the most of it, and returns that. */
export function playInBestAlphabet(text: string, game: Lines, start: Position): Alphabet {
  playLines(text, game, start, 'english');
  // An abridged game is of use only if it `isSurelyEnglish`.
  if (game.lines.some(({ unread }) => unread) || isPlainlyEnglish(text, game)) return 'english';
  const letters = countLetters(text, game, () => true);
  const misfitsIn = (alphabet: Alphabet): number =>
    sum(letters, (letter) => readRole(letter, alphabet) === EMPTY);
  const english = { reach: reachOf(game), plies: game.main.played };
  let best = { alphabet: 'english' as Alphabet, reach: english.reach };
  let last = best.alphabet;

  for (const alphabet of ALPHABET_NAMES) {
    if (alphabet === 'english' || misfitsIn(alphabet) > misfitsIn('english')) continue;
    playLines(text, game, start, (last = alphabet));
    const played = countLetters(text, game, (line, at) => at < line.played);
    const foreign = sum(
      played,
      (letter) => lettersOf(alphabet).includes(letter) && !lettersOf('english').includes(letter),
    );
    // `Pf3` is seldom an English pawn's move, so it is Dutch even where both readings play.
    const isDutch = alphabet === 'dutch' && played.has('P');
    const isCommon = (alphabet === 'french' || alphabet === 'german') && game.main.played > english.plies;
    const reach = reachOf(game);
    const isBetter =
      reach > best.reach ||
      (reach === best.reach && (isDutch || misfitsIn(alphabet) < misfitsIn(best.alphabet)));
    if (isBetter && (isDutch || isCommon || foreign >= LEAST_FOREIGN_MOVES)) best = { alphabet, reach };
  }
  if (last !== best.alphabet) playLines(text, game, start, best.alphabet);
  return best.alphabet;
}
