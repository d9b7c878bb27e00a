// What the four formats share: free spacing, `//` comments, directives, and the kinds of error.
import type { Options, Severity } from '../../language/contract';
import { ProblemList } from '../../language/problems';
import { readDirective, type Directive } from '../../text/directive';
import { textOf, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineEnd, lineStart, linesOf } from '../../text/lines';
import { quoted } from '../../text/printable';
import { LARGEST_SEED } from './random';

/** The span is what the line holds besides its comment and outer spaces, and may be empty. */
export interface RecordLine extends Span {
  readonly code: string;
  readonly whole: Span;
  readonly comment?: Span;
}

function recordLine(text: string, whole: Span): RecordLine {
  const source = textOf(text, whole);
  const slashes = source.indexOf('//');
  const padded = (slashes < 0 ? source : source.slice(0, slashes)).trimEnd();
  const code = padded.trimStart();
  const end = whole.start + padded.length;
  const comment = slashes < 0 ? undefined : { start: whole.start + slashes, end: whole.end };
  return { start: end - code.length, end, code, whole, comment };
}

/** A long record keeps only where its lines start, and reads one again when it is needed. */
export function recordLineAt(text: string, start: number): RecordLine {
  return recordLine(text, { start, end: lineEnd(text, start) });
}

export function* recordLines(text: string, from: number = 0): Generator<RecordLine> {
  for (const whole of linesOf(text, from)) yield recordLine(text, whole);
}

/** A comment may follow the value. */
export function directiveOn(text: string, { comment }: RecordLine): Directive | undefined {
  const directive = comment && readDirective(text, comment);
  if (!directive) return undefined;
  const value = directive.value.split('//', 1)[0].trimEnd();
  return { ...directive, value, end: directive.start + value.length };
}

export function wholeNumber(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
}

export class RecordReader {
  readonly problems: ProblemList = new ProblemList();
  /** False from the first line that does not read. A replay stops there. */
  isSound: boolean = true;
  private isOverLimit = false;
  private readonly directiveLineStarts: number[] = [];

  constructor(
    readonly text: string,
    private readonly options: Options,
  ) {}

  /** The lines that hold more than a comment. Nothing is read past a limit. */
  *lines(): Generator<RecordLine> {
    for (const line of recordLines(this.text)) {
      if (this.isOverLimit) return;
      if (directiveOn(this.text, line)) this.directiveLineStarts.push(line.whole.start);
      if (line.code !== '') yield line;
    }
  }

  /**
   * The moves that `read` finds. A text with room for more than the limit is first read with nothing kept, so that
   * refusing it takes no memory.
   */
  movesWithin<T>(limit: number, read: (reader: RecordReader) => Generator<T>): Iterable<T> {
    const moves = read(this);
    if (this.text.length <= limit) return moves;
    while (!moves.next().done);
    return this.isOverLimit ? [] : read(new RecordReader(this.text, this.options));
  }

  /** The first directive of that name that reads. Known once the lines have been read. */
  setting<T>(name: string, expected: string, read: (directive: Directive) => T | undefined): T | undefined {
    let chosen: T | undefined;
    for (const start of this.directiveLineStarts) {
      const directive = directiveOn(this.text, recordLineAt(this.text, start));
      if (directive?.name !== name) continue;
      const value = read(directive);
      if (value === undefined) {
        const cause = t('{0} takes {1}, not {2}', name, expected, quoted(directive.value));
        const message = t('This is a plain comment, not a directive: {0}', cause);
        this.report(directive, 'warning', 'unreadable-directive', message);
      } else if (chosen !== undefined) {
        this.report(directive, 'warning', 'ignored-directive', t('An earlier directive already sets this'));
      }
      chosen ??= value;
    }
    return chosen;
  }

  seed(): number {
    const expected = t('a whole number from {0} to {1}', 0, LARGEST_SEED);
    return this.setting('seed', expected, ({ value }) => wholeNumber(value, 0, LARGEST_SEED)) ?? 0;
  }

  report({ start, end }: Span, severity: Severity, code: string, message: string): void {
    this.problems.add({ start, end, severity, code, message });
  }

  /** Says whether the line holds a character that the pattern finds, and reports the first. */
  hasStrayCharacter(line: RecordLine, stray: RegExp, advice: string): boolean {
    const found = stray.exec(line.code);
    if (!found) return false;
    const character = String.fromCodePoint(line.code.codePointAt(found.index) ?? 0);
    const start = line.start + found.index;
    const span = { start, end: start + character.length };
    // One slash may be half of a comment's two.
    if (character === '/' && this.isBeingTyped(span))
      this.unfinished(span, t('A comment starts with two slashes'));
    else
      this.unreadable(
        span,
        'scan-error',
        `scan error unexpected character : ${quoted(character)}. ${advice}`,
      );
    return true;
  }

  /** For a word that the format does not know. */
  scanError(span: Span, headline: string, advice: string): void {
    if (this.isBeingTyped(span)) this.unfinished(span, advice);
    else this.unreadable(span, 'scan-error', `scan error ${headline}. ${advice}`);
  }

  /** An empty span means that the line ends too soon. */
  parseError(span: Span, advice: string): void {
    const isMissing = span.start === span.end;
    // A letter alone on its line may start a word.
    const isInitial = /^[a-z]$/i.test(recordLineAt(this.text, lineStart(this.text, span.start)).code);
    if ((isMissing || isInitial) && this.isBeingTyped(span)) return this.unfinished(span, advice);
    const found = isMissing ? 'END' : quoted(textOf(this.text, span));
    this.unreadable(span, 'parse-error', `parse error unexpected ${found}. ${advice}`);
  }

  overLimit(span: Span, message: string): void {
    this.isSound = false;
    this.isOverLimit = true;
    this.report(span, 'error', 'over-limit', message);
  }

  invalidMove(span: Span, reason: string): void {
    this.report(span, 'error', 'invalid-move', t('Invalid move: {0}', reason));
  }

  /** Whether the span is at the end of a text being edited. A final line break is ignored, since saving may add one. */
  private isBeingTyped({ end }: Span): boolean {
    return this.options.editing === true && end >= this.text.trimEnd().length;
  }

  private unfinished(span: Span, advice: string): void {
    this.isSound = false;
    this.report(span, 'warning', 'unfinished-line', advice);
  }

  private unreadable(span: Span, code: string, message: string): void {
    this.isSound = false;
    this.report(span, 'error', code, message);
  }
}
