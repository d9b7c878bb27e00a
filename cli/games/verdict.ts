// What a record's problems mean for a command.
import type { Problem } from '../../core/language/contract';
import type { Excerpt } from '../../core/text/lines';
import { EXIT } from '../../node/files/failure';
import { MOST_EXPLAINED, explain } from '../report';

/** The faults that keep a record from being played at all. */
const UNREADABLE: Readonly<Record<string, number>> = {
  'scan-error': EXIT.scan,
  'parse-error': EXIT.parse,
  'over-limit': EXIT.data,
};

export function hasFaultOfForm(problems: readonly Problem[]): boolean {
  return problems.some(({ code }) => code in UNREADABLE);
}

/** The first fault of form wins over any broken rule. */
export function exitCodeFor(problems: readonly Problem[]): number {
  const fault = problems.find(({ code }) => code in UNREADABLE);
  if (fault) return UNREADABLE[fault.code];
  return problems.some(({ severity }) => severity === 'error') ? EXIT.invalid : EXIT.ok;
}

/** Warnings too: a directive that does not read changes the game. */
export function explainAll(path: string, excerpt: Excerpt, problems: readonly Problem[]): void {
  const errors = problems.filter(({ severity }) => severity === 'error').slice(0, MOST_EXPLAINED);
  const warnings = problems.filter(({ severity }) => severity !== 'error').slice(0, MOST_EXPLAINED);
  for (const problem of [...errors, ...warnings]) explain(path, excerpt, problem);
}
