// Compares the result after the moves, the Result tag and the final position.
import type { Fix, Options, Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { insertion, replacement, textOf, type Edit } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { lineBreakOf } from '../../../text/lines';
import { forcedResult } from '../../rules/result';
import type { PgnGame } from '../game';
import { positionIn } from '../play/replay';
import { changeTo } from '../play/words';
import { standardResult } from '../syntax/results';
import { findTag, writeTag } from '../syntax/tags';
import { endsItsLine } from '../syntax/token';

export function taggedResult({ tags }: PgnGame): string | undefined {
  return standardResult(findTag(tags, 'Result')?.value.trim() ?? '');
}

export function writtenResult({ text, main }: PgnGame): string | undefined {
  return main.close && standardResult(textOf(text, main.close));
}

export function resultOnBoard({ main }: PgnGame): string | undefined {
  const isWhole = main.isReached && main.played === main.nodes.length;
  return isWhole ? forcedResult(positionIn(main, main.played)) : undefined;
}

export function resultToWrite(game: PgnGame): string {
  return writtenResult(game) ?? taggedResult(game) ?? resultOnBoard(game) ?? '*';
}

export function setResult(game: PgnGame, result: string): Fix {
  const { text, main, tokens } = game;
  const tag = findTag(game.tags, 'Result');
  const last = tokens[tokens.length - 1];
  const gap = last.kind === 'tag' ? lineBreakOf(text).repeat(2) : endsItsLine(last) ? lineBreakOf(text) : ' ';
  const edits: Edit[] = [];
  if (tag && taggedResult(game) !== result) edits.push(replacement(tag, writeTag(tag.name, result)));
  if (!main.close) edits.push(insertion(last.end, gap + result));
  else if (writtenResult(game) !== result) edits.push(...changeTo(text, main.close, result).edits);
  return { title: t('Set the result to {0}', result), edits };
}

export function resultProblem(game: PgnGame, options: Options): Problem | undefined {
  const { text, main, tokens, lines } = game;
  const last = tokens[tokens.length - 1];
  const written = writtenResult(game);
  const tagged = taggedResult(game);
  const forced = resultOnBoard(game);
  const wrong = [written, tagged].find((each) => each && each !== '*' && each !== forced);
  if (forced && wrong) {
    const message = t('The result is given as {0}, but the final position makes it {1}', wrong, forced);
    return problemAt(main.close ?? last, 'warning', 'wrong-result', message, setResult(game, forced));
  }
  if (!main.close || !written) {
    if (last.kind === 'unclosedComment' || lines.some((line) => line.open && !line.close)) return undefined;
    const message = t('The game does not end with a result');
    return problemAt(last, 'hint', 'missing-result', message, setResult(game, forced ?? tagged ?? '*'));
  }
  if (tagged && tagged !== written) {
    const message = t('The game ends with {0}, but its Result tag says {1}', written, tagged);
    const choices = forced ? [forced] : written === '*' ? [tagged, written] : [written, tagged];
    return problemAt(
      main.close,
      'warning',
      'wrong-result',
      message,
      ...choices.map((each) => setResult(game, each)),
    );
  }
  if (textOf(text, main.close) !== written) {
    return problemAt(
      main.close,
      'hint',
      'result-spelling',
      t('The standard spelling is {0}', written),
      changeTo(text, main.close, written),
    );
  }
  // Puzzles end on `*` after a mate by custom, so only someone writing the game is told.
  if (!forced || written !== '*' || !options.editing) return undefined;
  return problemAt(
    main.close,
    'hint',
    'missing-result',
    t('The game is over: its result is {0}', forced),
    setResult(game, forced),
  );
}
