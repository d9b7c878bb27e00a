// Sets a game's items as paragraphs and figures of HTML.
import { t } from '../../text/l10n';
import { escapeHtml } from '../../text/printable';
import { writeShape } from '../pgn/shapes';
import { WHITE } from '../rules/piece';
import { moverAt } from '../rules/san';
import type { BookGame, BookItem, BookPosition } from './bookGame';
import { inkDiagram, withDrawnSigns } from './inkDiagram';
import { bareMoveText, moveText } from './moveText';

/** A column has no room for more. Deeper variations stand in brackets. */
const DEEPEST_INDENT = 4;
/** A variation of a variation that is no longer than this, and has none of its own, stands in brackets too. */
const MOST_ITEMS_IN_BRACKETS = 10;
/** Three lines or so. Chromium would leave one of them alone in a column, whatever `widows` says. */
const LONGEST_UNBROKEN = 140;
/** A comment with no word in it, such as an engine's "+0.31/20", does not break the main line. */
const WORD = /\p{L}{3}|\p{Lo}/u;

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

function isShort(items: readonly BookItem[]): boolean {
  const isRunning = ({ kind }: BookItem): boolean => kind !== 'variation' && kind !== 'diagram';
  return items.length <= MOST_ITEMS_IN_BRACKETS && items.every(isRunning);
}

class Typesetter {
  private readonly blocks: string[] = [];
  /** The paragraph being filled, and its class. */
  private words: string[] = [];
  private style = '';
  private openBrackets = '';
  private isAfterBreak = true;

  constructor(private readonly layout: Layout) {}

  setLine(items: readonly BookItem[], depth: number, indent: number): void {
    const style = depth === 0 ? 'main' : `variation indent-${indent}`;
    for (const item of items) {
      if (item.kind === 'move') this.setMove(item.position, style, depth);
      else if (item.kind === 'diagram') this.setDiagram(item.position, depth);
      else if (item.kind === 'variation') this.setVariation(item.items, depth + 1, indent);
      else if (item.kind === 'unplayed') this.add(`<s>${escapeHtml(item.text)}</s>`, style);
      else if (item.kind === 'prose') this.setProse(item.text, style, depth);
    }
  }

  setResult(result: string): void {
    if (result === '*') return;
    const text = escapeHtml(result.replaceAll('1/2', '½').replace('-', '–'));
    this.add(
      `<b class="result">${text}</b>`,
      this.words.length > 0 && this.style === 'prose' ? 'prose' : 'main',
    );
  }

  finish(): string {
    this.endParagraph();
    return this.blocks.join('\n');
  }

  private setMove(position: BookPosition, style: string, depth: number): void {
    if (style !== this.style) this.endParagraph();
    const tag = depth === 0 ? 'b' : 'span';
    this.add(`<${tag} ${positionData(position)}>${moveText(position, this.isAfterBreak)}</${tag}>`, style);
    this.isAfterBreak = false;
  }

  private setProse(text: string, lineStyle: string, depth: number): void {
    const runsOn = depth > 0 || this.layout.isCompact || !WORD.test(text);
    for (const [index, paragraph] of text.split('\n').entries()) {
      if (index > 0) this.endParagraph();
      this.add(withDrawnSigns(escapeHtml(paragraph)), runsOn ? lineStyle : 'prose');
    }
    this.isAfterBreak = true;
  }

  private setVariation(items: readonly BookItem[], depth: number, outerIndent: number): void {
    this.isAfterBreak = true;
    if (outerIndent === DEEPEST_INDENT || (depth > 1 && isShort(items))) {
      this.openBrackets += '(';
      this.setLine(items, depth, outerIndent);
      this.closeBracket(outerIndent);
    } else {
      this.endParagraph();
      this.setLine(items, depth, outerIndent + 1);
      this.endParagraph();
    }
    this.isAfterBreak = true;
  }

  private closeBracket(indent: number): void {
    if (this.words.length > 0 && !this.openBrackets) this.words[this.words.length - 1] += ')';
    else this.add(')', `variation indent-${indent}`);
  }

  private setDiagram(position: BookPosition, depth: number): void {
    this.endParagraph();
    const [before, after] = escapeHtml(
      depth === 0 ? t('After {0}', '\n') : t('Analysis after {0}', '\n'),
    ).split('\n');
    const caption = position.previous ? before + bareMoveText(position) + after : '';
    this.blocks.push(
      `<figure data-shows="${position.number}"${depth > 0 ? ' class="analysis"' : ''}>` +
        inkDiagram(position, this.layout.flipped) +
        `<figcaption>${caption || this.startCaption(position)}</figcaption></figure>`,
    );
  }

  private startCaption(start: BookPosition): string {
    const hasBothKings = /k.*K|K.*k/.test(start.fen.split(' ')[0]);
    return hasBothKings ? escapeHtml(sideToMove(start)) : '';
  }

  private add(html: string, style: string): void {
    if (style !== this.style) this.endParagraph();
    this.style = style;
    this.words.push(this.openBrackets + html);
    this.openBrackets = '';
  }

  private endParagraph(): void {
    const html = this.words.join(' ');
    const keeping = html.length <= LONGEST_UNBROKEN ? ' data-unbroken' : '';
    if (this.words.length > 0) this.blocks.push(`<p class="${this.style}"${keeping}>${html}</p>`);
    this.words = [];
    this.isAfterBreak = true;
  }
}

export function typeset(items: readonly BookItem[], result: string, layout: Layout): string {
  const typesetter = new Typesetter(layout);
  typesetter.setLine(items, 0, 0);
  typesetter.setResult(result);
  return typesetter.finish();
}
