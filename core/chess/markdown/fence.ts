// Reads one fence. The preview and the diagnostics both use this, so they agree.
import type { Problem } from '../../language/contract';
import { problemAt } from '../../language/problems';
import { t } from '../../text/l10n';
import { moveFileLanguage } from '../convert/moveFileLanguage';
import { pgnLanguage } from '../pgn/language';
import { readFen } from '../rules/fen';
import type { ChessAnalysis, ChessOptions } from '../steps/language';
import { ChessStep } from '../steps/step';
import { readOptions, stepNamed } from './options';

export type FenceKind = 'chess' | 'pgn' | 'fen';

export interface FenceText {
  readonly kind: FenceKind;
  /** All that follows the language on the opening line. */
  readonly options: string;
  readonly text: string;
}

export interface FenceGame {
  readonly start: ChessStep;
  /** Where the `move` option points. */
  readonly asked?: ChessStep;
}

export interface FenceReading {
  readonly games: readonly FenceGame[];
  readonly flipped: boolean;
  /** Errors and warnings, in the text. Hints are about the form of a file, and a fence is often a fragment. */
  readonly problems: readonly Problem[];
  /** In the options. */
  readonly optionProblems: readonly Problem[];
}

type Contents = Pick<ChessAnalysis, 'games' | 'problems'>;

function readPosition(text: string): Contents {
  const fen = text.trim();
  const position = readFen(fen, { diagram: true });
  if (typeof position !== 'string') {
    const { games } = moveFileLanguage.analyze(`// fen: ${fen.replace(/\s+/g, ' ')}\n`, {});
    return { games, problems: [] };
  }
  const start = text.indexOf(fen);
  const message = t('The FEN does not read, as {0}', position);
  return {
    games: [],
    problems: [problemAt({ start, end: start + fen.length }, 'error', 'invalid-fen', message)],
  };
}

export function readFence({ kind, options, text }: FenceText, chessOptions: ChessOptions = {}): FenceReading {
  const language = kind === 'pgn' ? pgnLanguage : moveFileLanguage;
  const contents: Contents = kind === 'fen' ? readPosition(text) : language.analyze(text, chessOptions);
  const problems = contents.problems.filter(({ severity }) => severity !== 'hint');
  if (contents.games.length === 0 && problems.length === 0)
    problems.push(
      problemAt({ start: 0, end: text.length }, 'error', 'empty-fence', t('There is no chess game here')),
    );

  const { flipped, move, problems: badWords } = readOptions(options);
  const named = contents.games.map(({ start }) => move && stepNamed(move, start));
  const games = contents.games.map(({ start }, index) => {
    const asked = named[index];
    return { start, asked: asked instanceof ChessStep ? asked : undefined };
  });
  // After an error the game is cut short, so do not also report that the requested move is missing.
  const isCutShort = problems.some(({ severity }) => severity === 'error');
  const missing = isCutShort ? [] : named.flatMap((each) => (!each || each instanceof ChessStep ? [] : each));
  const optionProblems = [...badWords, ...missing.slice(0, 1)].sort((a, b) => a.start - b.start);
  return { games, flipped, problems, optionProblems };
}
