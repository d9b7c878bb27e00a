// A report as text, tables and pictures, before it is written as Markdown or as a page.
import type { Filter } from '../../database/filters/types';
import type { Line } from '../player/positions';
import type { RatingHistory } from '../player/ratingHistory';

/** Some of the report's games. */
export interface GamesLink {
  /** Beside those of the report. */
  readonly filters: readonly Filter[];
  readonly position?: Pick<Line, 'fen' | 'line'>;
}

export interface Phrase {
  readonly text: string;
  readonly look?: 'strong' | 'quiet';
  readonly link?: GamesLink;
}

export type Text = readonly (string | Phrase)[];

export interface TableColumn {
  readonly heading: string;
  readonly align?: 'right' | 'centre';
}

export interface Cell {
  readonly text: Text;
  /** Its depth in a tree. */
  readonly indent?: number;
  /** Wins, draws and losses, which a page draws beside the text. */
  readonly bar?: readonly [number, number, number];
  /** Where a player's row meets the same player's column. */
  readonly isBlocked?: boolean;
}

export type Block =
  | { readonly kind: 'heading'; readonly level: 1 | 2 | 3; readonly text: Text }
  | { readonly kind: 'paragraph'; readonly text: Text }
  | { readonly kind: 'list'; readonly items: readonly Text[] }
  | {
      readonly kind: 'table';
      readonly columns: readonly TableColumn[];
      readonly rows: readonly (readonly Cell[])[];
    }
  | { readonly kind: 'diagram'; readonly line: Line; readonly flipped: boolean; readonly link?: GamesLink }
  | { readonly kind: 'chart'; readonly series: readonly (RatingHistory & { readonly label: string })[] }
  /** A page sets the parts side by side, where there is room. */
  | { readonly kind: 'beside'; readonly parts: readonly (readonly Block[])[] };

export interface ReportDocument {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export function heading(level: 1 | 2 | 3, ...text: Text): Block {
  return { kind: 'heading', level, text };
}

export function paragraph(...text: Text): Block {
  return { kind: 'paragraph', text };
}

export function quiet(text: string): Phrase {
  return { text, look: 'quiet' };
}

export function cell(...text: readonly (string | Phrase | number | undefined)[]): Cell {
  return { text: text.map((each) => (typeof each === 'object' ? each : String(each ?? ''))) };
}

export function figures(...headings: string[]): TableColumn[] {
  return headings.map((each) => ({ heading: each, align: 'right' }));
}

/** Nothing at all, `before` included, if there is no row. */
export function table(
  before: readonly Block[],
  columns: readonly TableColumn[],
  rows: readonly (readonly Cell[])[],
): Block[] {
  return rows.length === 0 ? [] : [...before, { kind: 'table', columns, rows }];
}

/** `4½` */
export function writePoints(points: number): string {
  return points === 0.5 ? '½' : String(points).replace(/\.5$/, '½');
}
