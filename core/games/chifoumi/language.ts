import type { Analysis, Change, Language, Options, Refusal, Step } from '../../language/contract';
import { textOf } from '../../text/edits';
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import type { Play, SetUp } from '../grid/actions';
import { RecordReader, recordLineAt, wholeNumber, type RecordLine } from '../grid/record';
import { analysisByLine, lineOfMove } from '../grid/timeline';
import { fits, tokensOf } from '../grid/tokens';
import { continuation, newGame, unwritable } from '../grid/writing';
import { LARGEST_TARGET, LONGEST_NAME, Match, isName, readHand, type Hand, type Pair } from './match';
import { chifoumiScene, type ChifoumiScene } from './scene';

const MOST_ROUNDS = 1_000_000;
const WORD = /[A-Z]/;
/** A word processor turns a hyphen into any of the others. */
const DASH = /[-\u2010-\u2015\u2212]/;

function readRound(reader: RecordReader, line: RecordLine): Pair<Hand> | undefined {
  const advice = t('A round is two of CAILLOU, PAPIER and CISEAUX, joined by a dash');
  if (reader.hasStrayCharacter(line, /[^-\u2010-\u2015\u2212a-z\s]/i, advice)) return undefined;
  const tokens = tokensOf(line, /[a-z]+|\S/gi, 4);
  const unknown = tokens.find(({ text }) => !DASH.test(text) && !readHand(text));
  if (unknown) reader.scanError(unknown, `unexpected word : ${quoted(textOf(reader.text, unknown))}`, advice);
  if (unknown || !fits(reader, tokens, [WORD, DASH, WORD], advice)) return undefined;
  return handsOf(tokens[0].text, tokens[2].text);
}

function handsOf(...words: string[]): Pair<Hand> | undefined {
  const [first, second] = words.map(readHand);
  return first && second && words.length === 2 ? [first, second] : undefined;
}

function readNames(value: string): Pair<string> | undefined {
  const names = value.split(',').map((name) => name.trim());
  return names.length === 2 && names.every(isName) ? [names[0], names[1]] : undefined;
}

function readMatch(reader: RecordReader): Match {
  const twoNames = t('two names of at most {0} characters, with a comma between', LONGEST_NAME);
  const points = t('a whole number from {0} to {1}', 1, LARGEST_TARGET);
  return new Match(
    reader.setting('players', twoNames, ({ value }) => readNames(value)),
    reader.setting('target', points, ({ value }) => wholeNumber(value, 1, LARGEST_TARGET)),
  );
}

function setUp(text: string, action: SetUp): Change | Refusal {
  const { players, target } = action.directives;
  if (players && !readNames(players)) {
    return { refusal: t('A name has 1 to {0} characters, and no comma or //', LONGEST_NAME) };
  }
  if (target && !wholeNumber(target, 1, LARGEST_TARGET)) {
    return { refusal: t('The target is a whole number from 1 to {0}', LARGEST_TARGET) };
  }
  return newGame(text, action);
}

export type ChifoumiAction = Play | SetUp;

type ChifoumiAnalysis = Analysis<Step<ChifoumiScene>, ChifoumiAction>;

/** Yields the rounds up to the first line that cannot be read. */
function* roundsIn(reader: RecordReader): Generator<[Pair<Hand>, RecordLine]> {
  // There are only nine different rounds, so each way to write one is read and stored once.
  const known = new Map<string, Pair<Hand>>();
  let count = 0;
  for (const line of reader.lines()) {
    const hands = known.get(line.code) ?? readRound(reader, line);
    if (!hands) continue;
    known.set(line.code, hands);
    if (!reader.isSound) continue;
    if (++count <= MOST_ROUNDS) yield [hands, line];
    else reader.overLimit(line, t('A record holds at most {0} rounds', MOST_ROUNDS));
  }
}

function analyze(text: string, options: Options): ChifoumiAnalysis {
  const reader = new RecordReader(text, options);
  const rounds: Pair<Hand>[] = [];
  const lineStarts: number[] = [];
  for (const [hands, line] of reader.movesWithin(MOST_ROUNDS, roundsIn)) {
    rounds.push(hands);
    lineStarts.push(line.whole.start);
  }
  const match = readMatch(reader);
  for (const [played, hands] of rounds.entries()) {
    if (match.isOverAfter(played)) {
      reader.invalidMove(recordLineAt(text, lineStarts[played]), t('the game is over'));
      break;
    }
    match.play(hands);
  }
  lineStarts.length = match.rounds.length;
  return {
    problems: reader.problems.toArray(),
    ...analysisByLine(text, lineStarts, {
      sentence: (round) => match.sentence(round),
      remark(round) {
        const { names } = match;
        const scores = match.scoresAfter(round);
        return `${names[0]} ${scores[0]}, ${names[1]} ${scores[1]}. ${match.outcomeAfter(round)}`;
      },
      scene: (round) => chifoumiScene(match, round),
    }),
    act({ index }, action) {
      if (action.kind === 'setUp') return setUp(text, action);
      const hands = action.kind === 'move' && handsOf(...action.move.split('-'));
      if (!hands) return unwritable();
      if (match.isOverAfter(index)) return { refusal: t('The game is over') };
      return continuation(text, lineOfMove(text, lineStarts, index), [hands.join('-')]);
    },
  };
}

export const chifoumiLanguage: Language<ChifoumiAnalysis> = { id: 'chifoumi', analyze };
