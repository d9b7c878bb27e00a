// The move list of a marked text, as lines that are easy to compare.
import { moveListAt } from '../../../core/chess/reading/reader';
import { analyse } from '../../support/marked';

export const NO_FOLDS = { areAllFolded: false, exceptions: [] };

export function listOf(marked, query = {}, language = 'pgn') {
  const { analysis, offset } = analyse(language, marked);
  return moveListAt(analysis, { offset }, { folds: NO_FOLDS, reach: 1e6, ...query }, 'text');
}

function wordsOf(run) {
  if (run.kind === 'error') return `ERROR ${run.text}`;
  if (run.kind !== 'move') return run.text ?? { open: '(', close: ')', diagram: '#' }[run.kind];
  const { prefixes = [], suffixes = [], evaluations = [] } = run.signs ?? {};
  const symbols = (signs) => signs.map(({ symbol }) => symbol).join('');
  const number = !run.hidesNumber && run.number;
  return [
    symbols(prefixes),
    number,
    run.san + symbols(suffixes),
    symbols(evaluations),
    run.evaluation,
    run.clock,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Without the heading. Each level of indent is a `>`. */
export const linesOf = ({ paragraphs }) =>
  paragraphs
    .filter(({ style }) => style !== 'heading')
    .map(
      ({ indent, runs, fold }) =>
        '>'.repeat(indent) + runs.map(wordsOf).join(' ') + (fold === 'folded' ? ' …' : ''),
    );

export const movesOf = ({ paragraphs }) =>
  paragraphs.flatMap(({ runs }) => runs.filter(({ kind }) => kind === 'move'));
