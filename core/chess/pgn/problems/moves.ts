// The moves that cannot be played, and those that are spelled or numbered in some other way.
import type { Options, Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { replacement, textOf, type Edit, type Span } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { lettersOf } from '../../rules/alphabets';
import { promotionOf } from '../../rules/move';
import { EMPTY, WHITE } from '../../rules/piece';
import type { Position } from '../../rules/position';
import { checkSign, moverAt, writeBareSan, writeNumberAt } from '../../rules/san';
import { readSpellings } from '../../rules/spelling';
import { plyAt, spanOfMove, type PgnGame } from '../game';
import { saysBlack } from '../play/partialFen';
import { walk } from '../play/replay';
import { changeTo } from '../play/words';
import type { Line, WrittenMove } from '../syntax/lines';
import { MISSING_MOVE, failedMoveProblem } from './failedMove';

const FIGURINE = /[♔-♟]/;

function spellingProblem(
  game: PgnGame,
  node: WrittenMove,
  before: Position,
  span: Span,
  standard: string,
): Problem {
  const written = textOf(game.text, span);
  const fix = changeTo(game.text, span, standard);
  const spelling = readSpellings(textOf(game.text, node.token), game.alphabet).at(0);
  if (spelling?.kind === 'move' && spelling.promotion === EMPTY && promotionOf(node.move) !== EMPTY) {
    return problemAt(
      span,
      'warning',
      'missing-promotion',
      t('No piece is named, so this is read as {0}', standard),
      fix,
    );
  }
  if (spelling?.kind === 'move' && spelling.captures && before.victimOf(node.move) === EMPTY) {
    return problemAt(
      span,
      'warning',
      'move-spelling',
      t('This move takes nothing: it is read as {0}', standard),
      fix,
    );
  }
  if (/[#‡]/.test(written) && !standard.endsWith('#')) {
    return problemAt(
      span,
      'warning',
      'wrong-check-sign',
      t('This is not checkmate: the standard spelling is {0}', standard),
      fix,
    );
  }
  if (/[+†]/.test(written) && !/[+#]$/.test(standard)) {
    return problemAt(
      span,
      'warning',
      'wrong-check-sign',
      t('This is not check: the standard spelling is {0}', standard),
      fix,
    );
  }
  const isOnlyTheSign = written.replace(/[+#]+$/, '') === standard.replace(/[+#]$/, '');
  return { ...spellingHint(span, standard, isOnlyTheSign), fixes: () => [fix] };
}

export function spellingHint(span: Span, standard: string, isOnlyTheSign: boolean): Problem {
  const code = isOnlyTheSign ? 'wrong-check-sign' : 'move-spelling';
  return problemAt(span, 'hint', code, t('The standard spelling is {0}', standard));
}

export function isNumberWrong(text: string, number: Span, ply: number): boolean {
  const standard = writeNumberAt(ply);
  if (number.end - number.start === standard.length && text.startsWith(standard, number.start)) return false;
  const written = textOf(text, number);
  return (
    (/\d/.test(written) && parseInt(written) !== parseInt(standard)) ||
    (saysBlack(written) && moverAt(ply) === WHITE)
  );
}

function failedMoveProblems(game: PgnGame, line: Line, options: Options): Problem[] {
  const { nodes, played } = line;
  if (!line.isReached || played === nodes.length) return [];
  const error = failedMoveProblem(game, line);
  const next = nodes.at(played + 1);
  if (!next || !options.editing) return [error];
  const rest = { start: (next.number ?? next.token).start, end: (line.last ?? next.token).end };
  return [
    error,
    {
      ...problemAt(rest, 'hint', 'not-played', t('Not played: the replay stops at the error above')),
      dimmed: true,
    },
  ];
}

function alphabetMessage({ alphabet }: PgnGame): string {
  if (alphabet === 'english') return t('This game is read with figurines for the piece letters');
  const languages: Record<typeof alphabet, string> = {
    french: t('French'),
    german: t('German or Scandinavian'),
    dutch: t('Dutch'),
    spanish: t('Spanish or Italian'),
    portuguese: t('Portuguese'),
    polish: t('Polish'),
    czech: t('Czech'),
    russian: t('Russian'),
    finnish: t('Finnish'),
    icelandic: t('Icelandic'),
    hungarian: t('Hungarian'),
    romanian: t('Romanian'),
  };
  return t(
    'This game is read with {0} piece letters ({1})',
    languages[alphabet],
    lettersOf(alphabet).join(', '),
  );
}

/** Foreign piece letters or wrong numbers would mark every move, so each is reported once, with one fix for all. */
export function moveProblems(game: PgnGame, options: Options, report: (problem: Problem) => void): void {
  const { text, alphabet } = game;
  const renumbering: Edit[] = [];
  const translation: Edit[] = [];
  for (const line of game.lines) {
    const firstPly = plyAt(game, { line, at: 0 });
    const failures = failedMoveProblems(game, line, options);
    // After a missing move, the numbers and signs are right and the moves are shifted, so do not report them.
    const gapStart = failures.length > 0 && failures[0].code === MISSING_MOVE ? failures[0].start : Infinity;
    let isAllPlain = true;
    for (let at = 0; at < line.played; at++) {
      const { number, isPlain, notes } = line.nodes[at];
      if (number && number.start < gapStart && isNumberWrong(text, number, firstPly + at))
        renumbering.push(replacement(number, writeNumberAt(firstPly + at)));
      isAllPlain &&= isPlain && (notes.length === 0 || notes[0].kind !== 'suffix');
    }
    if (!isAllPlain)
      walk(line, (node, before, after) => {
        const span = spanOfMove(text, node);
        if ((node.isPlain && span.end === node.token.end) || span.start >= gapStart) return;
        const written = textOf(text, span);
        const standard = writeBareSan(before, node.move) + checkSign(after);
        if (written === standard && alphabet === 'english') return;
        if (written === standard && !/[NBRQK]/.test(standard)) return;
        const isForeign = FIGURINE.test(written) || (alphabet !== 'english' && /[NBRQK]/.test(standard));
        if (isForeign) translation.push(...changeTo(text, span, standard).edits);
        const problem = spellingProblem(game, node, before, span, standard);
        if (!isForeign) report(problem);
        else if (problem.severity === 'warning') report({ ...problem, fixes: undefined });
      });
    failures.forEach(report);
  }
  for (const edits of [renumbering, translation]) edits.sort((a, b) => a.start - b.start);
  if (renumbering.length > 0) {
    const message = t('This move number should be {0}', renumbering[0].text);
    report(
      problemAt(renumbering[0], 'warning', 'wrong-move-number', message, {
        title: t('Renumber the moves'),
        edits: renumbering,
      }),
    );
  }
  if (translation.length > 0) {
    report(
      problemAt(translation[0], 'hint', 'alphabet', alphabetMessage(game), {
        title: t('Write the standard letters'),
        edits: translation,
      }),
    );
  }
}
