// Divides a game's items into paragraphs. The exported page and the Moves pane both set a game by these rules.
import type { Item } from './items';

/** A variation of a variation that is no longer than this, and has none of its own, stands in brackets. */
const MOST_ITEMS_IN_BRACKETS = 10;
/** A comment with no word in it, such as an engine's "+0.31/20", does not break the main line. */
const WORD = /\p{L}{3}|\p{Lo}/u;

export interface ParagraphRules {
  /** Deeper variations stand in brackets. */
  readonly deepestIndent: number;
  /** Keeps the main line and its comments in one paragraph. */
  readonly isCompact?: boolean;
  /** A diagram then stays in its paragraph, as a mark. */
  readonly hasNoFigures?: boolean;
  /** After so many runs, White's next move starts a new paragraph. */
  readonly longestParagraph?: number;
}

export type Run<P> =
  | Exclude<Item<P>, { kind: 'variation' }>
  | { readonly kind: 'open' }
  | { readonly kind: 'close' }
  | { readonly kind: 'result'; readonly text: string };

/** A variation that has paragraphs of its own. */
export interface IndentedVariation<P> {
  /** None if its first move cannot be played. */
  readonly first?: P;
  readonly outer?: IndentedVariation<P>;
  readonly indent: number;
}

export interface Paragraph<P> {
  readonly style: 'main' | 'prose' | 'variation';
  readonly variation?: IndentedVariation<P>;
  readonly runs: Run<P>[];
}

export interface Figure<P> {
  readonly style: 'figure';
  readonly position: P;
  readonly isInVariation: boolean;
}

/** Black's move has its number unless it comes straight after White's. */
export function followsMove<P>(runs: readonly Run<P>[], at: number): boolean {
  return at > 0 && runs[at - 1].kind === 'move';
}

function isShort<P>(items: readonly Item<P>[]): boolean {
  const isRunning = ({ kind }: Item<P>): boolean => kind !== 'variation' && kind !== 'diagram';
  return items.length <= MOST_ITEMS_IN_BRACKETS && items.every(isRunning);
}

class ParagraphMaker<P extends { readonly ply: number }> {
  readonly blocks: (Paragraph<P> | Figure<P>)[] = [];
  private current?: Paragraph<P>;
  private variation?: IndentedVariation<P>;
  /** They wait for the next run, so that no paragraph ends in one. */
  private openBrackets = 0;

  constructor(private readonly rules: ParagraphRules) {}

  addLine(items: readonly Item<P>[], depth: number): void {
    const style = depth === 0 ? 'main' : 'variation';
    for (const item of items) {
      if (item.kind === 'move' && this.isFullBefore(item.position)) this.current = undefined;
      if (item.kind === 'variation') this.addVariation(item, depth + 1);
      else if (item.kind === 'prose') this.addProse(item, depth);
      else if (item.kind === 'diagram') this.addDiagram(item, depth);
      else this.add(item, style);
    }
  }

  addResult(result: string): void {
    if (result === '*') return;
    const text = result.replaceAll('1/2', '½').replace('-', '–');
    this.add({ kind: 'result', text }, this.current?.style === 'prose' ? 'prose' : 'main');
  }

  private isFullBefore({ ply }: P): boolean {
    return ply % 2 === 1 && (this.current?.runs.length ?? 0) >= (this.rules.longestParagraph ?? Infinity);
  }

  private addProse(prose: Extract<Item<P>, { kind: 'prose' }>, depth: number): void {
    const runsOn = this.rules.isCompact || !WORD.test(prose.text);
    for (const [index, text] of prose.text.split('\n').entries()) {
      if (index > 0) this.current = undefined;
      this.add({ ...prose, text }, depth > 0 ? 'variation' : runsOn ? 'main' : 'prose');
    }
  }

  private addVariation({ items, isAbridged }: Extract<Item<P>, { kind: 'variation' }>, depth: number): void {
    const outer = this.variation;
    const indent = (outer?.indent ?? 0) + 1;
    if (indent > this.rules.deepestIndent || (depth > 1 && !isAbridged && isShort(items))) {
      this.openBrackets++;
      this.addLine(items, depth);
      this.add({ kind: 'close' }, 'variation');
    } else {
      this.current = undefined;
      this.variation = { first: items.find((item) => item.kind === 'move')?.position, outer, indent };
      this.addLine(items, depth);
      this.variation = outer;
      this.current = undefined;
    }
  }

  private addDiagram(diagram: Extract<Item<P>, { kind: 'diagram' }>, depth: number): void {
    if (this.rules.hasNoFigures)
      return this.add(diagram, this.current?.style ?? (depth > 0 ? 'variation' : 'main'));
    this.current = undefined;
    this.blocks.push({ style: 'figure', position: diagram.position, isInVariation: depth > 0 });
  }

  private add(run: Run<P>, style: Paragraph<P>['style']): void {
    if (style !== this.current?.style) {
      this.current = { style, variation: this.variation, runs: [] };
      this.blocks.push(this.current);
    }
    for (; this.openBrackets > 0; this.openBrackets--) this.current.runs.push({ kind: 'open' });
    this.current.runs.push(run);
  }
}

export function paragraphsOf<P extends { readonly ply: number }>(
  items: readonly Item<P>[],
  result: string,
  rules: ParagraphRules,
): (Paragraph<P> | Figure<P>)[] {
  const maker = new ParagraphMaker<P>(rules);
  maker.addLine(items, 0);
  maker.addResult(result);
  return maker.blocks;
}
