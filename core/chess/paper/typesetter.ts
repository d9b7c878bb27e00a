// Writes a game's paragraphs and figures as HTML.
import { t } from '../../text/l10n';
import { escapeHtml } from '../../text/printable';
import { writeShape } from '../pgn/shapes';
import { WHITE } from '../rules/piece';
import { moverAt } from '../rules/san';
import type { BookGame, BookItem, BookPosition } from './bookGame';
import { inkDiagram, withDrawnSigns } from './inkDiagram';
import { bareMoveText, moveText } from './moveText';
import { followsMove, paragraphsOf, type Figure, type Paragraph } from './paragraphs';

/** A column has no room for more. */
const DEEPEST_INDENT = 4;
/** Three lines or so. Chromium would leave one of them alone in a column, whatever `widows` says. */
const LONGEST_UNBROKEN = 140;

export interface Layout {
  readonly flipped: boolean;
  /** Keeps the main line and its comments in one paragraph. */
  readonly isCompact?: boolean;
}

export function sideToMove({ ply }: BookPosition): string {
  return moverAt(ply) === WHITE ? t('White to move') : t('Black to move');
}

/** The data attributes from which the page's script shows a position on the board. */
export function positionData({ number, previous, fen, lastMove, checks, annotations }: BookPosition): string {
  const fields = [[fen.split(' ')[0]], lastMove, checks, annotations.shapes.map(writeShape)];
  const board = fields.map((field) => field.join(' ')).join(',');
  return `data-at="${number}"${previous ? ` data-from="${previous.number}"` : ''} data-board="${board}"`;
}

/** The game's first error as a paragraph, to explain why its moves stop early. */
export function errorParagraph({ problems }: BookGame): string {
  const error = problems.find(({ severity }) => severity === 'error');
  return error ? `<p class="error">${escapeHtml(t('The game has an error. {0}', error.message))}</p>` : '';
}

function runHtml({ runs, style }: Paragraph<BookPosition>, at: number): string {
  const run = runs[at];
  const tag = style === 'main' ? 'b' : 'span';
  switch (run.kind) {
    case 'move':
      return `<${tag} ${positionData(run.position)}>${moveText(run.position, !followsMove(runs, at))}</${tag}>`;
    case 'prose':
      return withDrawnSigns(escapeHtml(run.text));
    case 'unplayed':
      return `<s>${escapeHtml(run.text)}</s>`;
    case 'result':
      return `<b class="result">${escapeHtml(run.text)}</b>`;
    case 'open':
      return '(';
    case 'close':
      return ')';
    case 'diagram':
      return '';
  }
}

function paragraphHtml(paragraph: Paragraph<BookPosition>): string {
  const { runs, style, variation } = paragraph;
  const isGlued = (at: number): boolean =>
    at === 0 || runs[at - 1].kind === 'open' || runs[at].kind === 'close';
  const html = runs.map((_, at) => (isGlued(at) ? '' : ' ') + runHtml(paragraph, at)).join('');
  const keeping = html.length <= LONGEST_UNBROKEN ? ' data-unbroken' : '';
  return `<p class="${style}${variation ? ` indent-${variation.indent}` : ''}"${keeping}>${html}</p>`;
}

function captionOf({ position, isInVariation }: Figure<BookPosition>): string {
  if (!position.previous) {
    const hasBothKings = /k.*K|K.*k/.test(position.fen.split(' ')[0]);
    return hasBothKings ? escapeHtml(sideToMove(position)) : '';
  }
  const words = isInVariation ? t('Analysis after {0}', '\n') : t('After {0}', '\n');
  const [before, after] = escapeHtml(words).split('\n');
  return before + bareMoveText(position) + after;
}

function figureHtml(figure: Figure<BookPosition>, flipped: boolean): string {
  const { position, isInVariation } = figure;
  return (
    `<figure data-shows="${position.number}"${isInVariation ? ' class="analysis"' : ''}>` +
    `${inkDiagram(position, flipped)}<figcaption>${captionOf(figure)}</figcaption></figure>`
  );
}

export function typeset(items: readonly BookItem[], result: string, { flipped, isCompact }: Layout): string {
  return paragraphsOf(items, result, { deepestIndent: DEEPEST_INDENT, isCompact })
    .map((block) => (block.style === 'figure' ? figureHtml(block, flipped) : paragraphHtml(block)))
    .join('\n');
}
