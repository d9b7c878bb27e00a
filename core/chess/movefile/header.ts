// The directives above the first move.
import type { Fix, Problem } from '../../language/contract';
import { readDirective, type Directive } from '../../text/directive';
import { insertion, replacement, textOf, type Edit, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineBreakOf, linesOf } from '../../text/lines';
import { quoted } from '../../text/printable';
import { readFen, startPosition } from '../rules/fen';
import type { Position } from '../rules/position';
import { whyNoStart, type RuleSet } from '../rules/rules';
import type { ChessOptions } from '../steps/language';

export interface MoveFileHeader {
  readonly rules: RuleSet;
  readonly start: Position;
  /** The start cannot be played from, and the file has nothing but comments. */
  readonly isDiagram: boolean;
  /** Where the first move's line starts. */
  readonly end: number;
  readonly rulesDirective?: Directive;
  /** The directive that gives the start position, or else the first that tried to. */
  readonly fenDirective?: Directive;
  readonly problems: readonly Problem[];
}

const MOVE_LINE = /^[\s\u200b]*(?:\d{1,9}\s*[.…)]|[a-h]\s*[1-8]|[KQRBN][a-hx]{1,2}[1-8])/i;
const COMMENT_OR_NOTHING = /^\s*(?:\/\/|$)/;

/** `// rule: full`, `// fen 8/8/…` and their like: a directive's value under a name that is nearly right. */
const NEAR_MISSES = {
  rules: /^\s*\/\/\s*rules?\s*[:=]?\s*(?:basic|full)\s*$/i,
  fen: /^\s*\/\/\s*[fen]{2,4}\s*[:=]?\s*"?(?:[1-8pnbrqk]{1,8}\/){7}/i,
};

function misspeltDirective(text: string, line: Span): Problem | undefined {
  const opening = textOf(text, line).slice(0, 200);
  const name = Object.entries(NEAR_MISSES).find(([, pattern]) => pattern.test(opening))?.[0];
  if (!name) return undefined;
  const cause = t('the directive starts with {0}', quoted(`// ${name}:`));
  return warning(line, 'unreadable-directive', t('This is a plain comment, not a directive: {0}', cause));
}

/** A byte order mark is no part of the first line. */
export function firstLineStart(text: string): number {
  return text.startsWith('\ufeff') ? 1 : 0;
}

function readRuleSet({ value }: Directive): RuleSet | undefined {
  const name = value.toLowerCase();
  return name === 'basic' || name === 'full' ? name : undefined;
}

function warning({ start, end }: Span, code: string, message: string): Problem {
  return { start, end, severity: 'warning', code, message };
}

export function readHeader(text: string, options: ChessOptions): MoveFileHeader {
  const directives: Directive[] = [];
  const problems: Problem[] = [];
  let end = text.length;
  let hasOnlyComments = true;
  for (const line of linesOf(text, firstLineStart(text))) {
    const directive = readDirective(text, line);
    const isKnown = directive?.name === 'rules' || directive?.name === 'fen';
    if (isKnown) directives.push(directive);
    const misspelt = isKnown ? undefined : misspeltDirective(text, line);
    if (misspelt) problems.push(misspelt);
    hasOnlyComments &&= COMMENT_OR_NOTHING.test(textOf(text, line));
    if (directive || !MOVE_LINE.test(textOf(text, line))) continue;
    end = line.start;
    break;
  }

  const firstThatReads = <T extends object>(
    name: string,
    read: (each: Directive) => T | string,
  ): T | undefined => {
    let chosen: T | undefined;
    for (const directive of directives.filter((each) => each.name === name)) {
      const value = read(directive);
      if (typeof value === 'string') {
        const message = t('This is a plain comment, not a directive: {0}', value);
        problems.push(warning(directive, 'unreadable-directive', message));
      } else if (chosen) {
        problems.push(warning(directive, 'ignored-directive', t('An earlier directive already sets this')));
      } else {
        chosen = value;
      }
    }
    return chosen;
  };
  const rulesDirective = firstThatReads('rules', (each) =>
    readRuleSet(each) ? each : t('the rules are basic or full, not {0}', quoted(each.value)),
  );
  const rules =
    options.forcedRules ?? (rulesDirective && readRuleSet(rulesDirective)) ?? options.defaultRules ?? 'basic';
  const chosen = firstThatReads('fen', (directive) => {
    const position = readFen(directive.value, { chess960: false, diagram: true });
    if (typeof position === 'string') return t('the FEN does not read, as {0}', position);
    const reason = hasOnlyComments ? undefined : whyNoStart(position, rules);
    return reason ? t('no move can be played from this position, as {0}', reason) : { directive, position };
  });
  const start = chosen?.position;
  // `// fen: see the sheet` is prose, and not to be written over.
  const fenDirective =
    chosen?.directive ?? directives.find(({ name, value }) => name === 'fen' && /^$|\w\/\w/.test(value));
  const isDiagram = start !== undefined && whyNoStart(start, rules) !== undefined;
  return { rules, start: start ?? startPosition(), isDiagram, end, rulesDirective, fenDirective, problems };
}

/** Warns of a directive below the first move, where it has no effect. */
export function lateDirective(text: string, comment: Span): Problem | undefined {
  const directive = readDirective(text, comment);
  const wouldRead =
    (directive?.name === 'rules' && readRuleSet(directive)) ||
    (directive?.name === 'fen' && typeof readFen(directive.value, { loose: true }) !== 'string');
  if (!directive || !wouldRead) return undefined;
  return warning(directive, 'ignored-directive', t('A directive only counts above the first move'));
}

export function rulesEdit(text: string, header: MoveFileHeader, rules: RuleSet): Edit {
  return header.rulesDirective
    ? replacement(header.rulesDirective, rules)
    : insertion(firstLineStart(text), `// rules: ${rules}${lineBreakOf(text)}`);
}

export function fullRulesFix(text: string, header: MoveFileHeader): Fix {
  return { title: t('Add {0}', quoted('// rules: full')), edits: [rulesEdit(text, header, 'full')] };
}
