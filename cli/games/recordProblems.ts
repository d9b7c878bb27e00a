// What a record's problems mean for a command.
import type { Problem } from '../../core/language/contract';
import type { Excerpt } from '../../core/text/lines';
import { EXIT } from '../../node/files/failure';
import { MOST_EXPLAINED, explain } from '../report';

/** The exit codes of the errors that make a record unreadable. */
const UNREADABLE: Readonly<Record<string, number>> = {
  'scan-error': EXIT.scan,
  'parse-error': EXIT.parse,
  'over-limit': EXIT.data,
};

export function hasSyntaxError(problems: readonly Problem[]): boolean {
  return problems.some(({ code }) => code in UNREADABLE);
}

/** The first syntax error decides the code, even after an invalid move. */
export function exitCodeFor(problems: readonly Problem[]): number {
  const fault = problems.find(({ code }) => code in UNREADABLE);
  if (fault) return UNREADABLE[fault.code];
  return problems.some(({ severity }) => severity === 'error') ? EXIT.invalid : EXIT.ok;
}

/** Explains warnings as well as errors, because an unreadable directive changes the game. */
export function explainAll(path: string, excerpt: Excerpt, problems: readonly Problem[]): void {
  const errors = problems.filter(({ severity }) => severity === 'error').slice(0, MOST_EXPLAINED);
  const warnings = problems.filter(({ severity }) => severity !== 'error').slice(0, MOST_EXPLAINED);
  for (const problem of [...errors, ...warnings]) explain(path, excerpt, problem);
}
