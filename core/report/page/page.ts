// A report as a page, with its diagrams and charts.
import { CREDIT, diagramAddress } from '../../chess/steps/diagram';
import { escapeHtml, printable } from '../../text/printable';
import type { Block, Cell, Phrase, ReportDocument, TableColumn } from './blocks';
import { ratingChart } from './chart';
import { element, writeHtml, type Element, type Markup } from './markup';

const DIAGRAM_SIZE = 320;
/** A table with more columns is set smaller, and printed across the sheet. */
const MOST_USUAL_COLUMNS = 18;

function phraseOf(phrase: string | Phrase): Markup {
  const { text, look, link }: Phrase = typeof phrase === 'string' ? { text: phrase } : phrase;
  // A move stays with its number.
  const words = printable(text).replace(/(?<=(?:^|\s)\d+\.+) /g, '\u00a0');
  if (!look && !link) return words;
  return { ...element(look === 'strong' ? 'strong' : 'span', { class: look }, words), link };
}

/** It is a drawing, since printers leave backgrounds out. */
function barOf(counts: readonly number[]): Element[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  let x = 0;
  const parts = ['won', 'drawn', 'lost'].map((name, at) => {
    const width = Math.round((1000 * counts[at]) / total) / 10;
    return element('rect', { class: name, x: (x += width) - width, width, height: 10 });
  });
  const title = element('title', {}, `+${counts[0]} =${counts[1]} −${counts[2]}`);
  const attributes = { class: 'bar', viewBox: '0 0 100 10', preserveAspectRatio: 'none' };
  return total === 0 ? [] : [element('svg', attributes, title, ...parts)];
}

function cellOf({ text, indent, bar, isBlocked }: Cell, { align }: TableColumn): Element {
  const style = indent ? `padding-left: ${0.4 + 0.9 * indent}em` : undefined;
  const content = isBlocked ? ['×'] : [...text.map(phraseOf), ...barOf(bar ?? [])];
  return element('td', { class: isBlocked ? 'centre blocked' : align, style }, ...content);
}

function elementOf(block: Block): Element {
  switch (block.kind) {
    case 'heading':
      return element(`h${block.level}`, {}, ...block.text.map(phraseOf));
    case 'paragraph':
      return element('p', {}, ...block.text.map(phraseOf));
    case 'list':
      return element('ul', {}, ...block.items.map((item) => element('li', {}, ...item.map(phraseOf))));
    case 'table': {
      const { columns, rows } = block;
      const head = element(
        'tr',
        {},
        ...columns.map(({ heading, align }) => element('th', { class: align }, heading)),
      );
      const body = rows.map((row) => element('tr', {}, ...row.map((each, at) => cellOf(each, columns[at]))));
      const table = element('table', {}, element('thead', {}, head), {
        ...element('tbody', {}),
        children: body,
      });
      return element('div', { class: columns.length > MOST_USUAL_COLUMNS ? 'table wide' : 'table' }, table);
    }
    case 'diagram': {
      const { line, flipped, link } = block;
      const lastMove = line.uci?.match(/[a-h][1-8]/g) ?? [];
      const src = diagramAddress(
        { fen: line.fen, lastMove, checks: [] },
        { size: DIAGRAM_SIZE, title: line.line, flipped },
      );
      return element('figure', { class: 'diagram' }, { ...element('img', { src, alt: line.line }), link });
    }
    case 'chart':
      return ratingChart(block.series);
    case 'beside': {
      const parts = block.parts.map((part) => element('section', {}, ...part.map(elementOf)));
      return element('div', { class: 'beside' }, ...parts);
    }
  }
}

export function pageOf({ blocks }: ReportDocument): Element {
  return element('article', { class: 'report' }, ...blocks.map(elementOf));
}

/** `template` is the build's `report.html`. */
export function writePage(document: ReportDocument, template: string): string {
  const body = writeHtml(pageOf(document));
  const credit = body.includes('<img') ? `<footer>${CREDIT}</footer>` : '';
  const slots: Record<string, string> = { title: escapeHtml(document.title), body: body + credit };
  return template.replace(/\{\{(title|body)\}\}/g, (_, name: string) => slots[name]);
}
