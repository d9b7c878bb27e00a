// A report as Markdown that also reads well in a terminal.
import { t } from '../../text/l10n';
import { escapeMarkdown, printable } from '../../text/printable';
import type { Block, Cell, ReportDocument, TableColumn, Text } from './blocks';

const INDENT = '· ';
const LEVELS = '▁▂▃▄▅▆▇█';
const LONGEST_SPARKLINE = 48;
/** A longer cell sticks out, so that it does not widen all the other rows. */
const WIDEST_PADDING = 80;

/** Nothing but the start of a line can begin a list or a heading, so moves keep their numbers as they are elsewhere. */
function written(text: Text, startsLine: boolean): string {
  const phrases = text.map((each) => (typeof each === 'string' ? { text: each } : each));
  const parts = phrases.map(({ text: words, look }, at) => {
    const isStrong = look === 'strong' && words.trim() === words && words !== '';
    const shown = printable(words);
    const safe =
      startsLine && at === 0 && !isStrong ? escapeMarkdown(shown) : escapeMarkdown(`x${shown}`).slice(1);
    return isStrong ? `**${safe}**` : safe;
  });
  return parts.join('');
}

function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '')].length;
}

function tableLines(columns: readonly TableColumn[], rows: readonly (readonly Cell[])[]): string[] {
  const texts = [
    columns.map(({ heading }) => written([heading], false)),
    ...rows.map((row) =>
      row.map(({ text, indent = 0, isBlocked }) =>
        isBlocked ? '×' : INDENT.repeat(indent) + written(text, false),
      ),
    ),
  ];
  const widths = columns.map((_, at) =>
    texts.reduce((most, row) => Math.max(most, Math.min(WIDEST_PADDING, widthOf(row[at]))), 3),
  );
  const padded = (text: string, at: number): string => {
    const gap = Math.max(0, widths[at] - widthOf(text));
    const before = { right: gap, centre: gap >> 1, left: 0 }[columns[at].align ?? 'left'];
    return ' '.repeat(before) + text + ' '.repeat(gap - before);
  };
  const rule = columns.map(
    ({ align }, at) => `${align === 'centre' ? ':' : '-'}${'-'.repeat(widths[at] - 2)}${align ? ':' : '-'}`,
  );
  const [head, ...body] = texts.map((row) => row.map(padded));
  return [head, rule, ...body].map((row) => `| ${row.join(' | ')} |`);
}

function sparkline(ratings: readonly number[]): string {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const length = Math.min(LONGEST_SPARKLINE, ratings.length);
  return Array.from({ length }, (_, at) => {
    const rating = ratings[Math.round((at * (ratings.length - 1)) / (length - 1 || 1))];
    return LEVELS[Math.round(((LEVELS.length - 1) * (rating - least)) / (most - least || 1))];
  }).join('');
}

function paragraphsOf(block: Block): string[] {
  switch (block.kind) {
    case 'heading':
      return [`${'#'.repeat(block.level)} ${written(block.text, false)}`];
    case 'paragraph':
      return [written(block.text, true)];
    case 'list':
      return [block.items.map((item) => `- ${written(item, true)}`).join('\n')];
    case 'table':
      return [tableLines(block.columns, block.rows).join('\n')];
    case 'diagram':
      return [];
    case 'chart': {
      const items = block.series.map(({ label, ratings }) => {
        const peak = ratings.reduce((a, b) => (b.rating > a.rating ? b : a));
        const [first, last, best] = [ratings[0], ratings[ratings.length - 1], peak].map(
          ({ date, rating }) => `${rating} (${date})`,
        );
        const course = `${first} ${sparkline(ratings.map(({ rating }) => rating))} ${last}`;
        return [
          ratings.length === 1 ? `${label}: ${first}` : t('{0}: {1}, at best {2}', label, course, best),
        ];
      });
      return paragraphsOf({ kind: 'list', items });
    }
    case 'beside':
      return block.parts.flat().flatMap(paragraphsOf);
  }
}

export function writeMarkdown({ blocks }: ReportDocument): string {
  return `${blocks.flatMap(paragraphsOf).join('\n\n')}\n`;
}
