import type { Span } from '../text/edits';
import { t } from '../text/l10n';
import type { Fix, Language, Options, Problem, Report, Severity } from './contract';

export const MAX_PROBLEMS = 1000;

/** `information` is only for what the server finds by comparing a text with other files. */
export type FindingSeverity = Severity | 'information';

const GRAVITIES: readonly FindingSeverity[] = ['error', 'warning', 'information', 'hint'];

export function problemAt(
  { start, end }: Span,
  severity: Severity,
  code: string,
  message: string,
  ...fixes: Fix[]
): Problem {
  return { start, end, severity, code, message, fixes: fixes.length > 0 ? () => fixes : undefined };
}

/** Drops the fixes, whose closures would keep the whole game in memory. */
export function withoutFixes(problem: Problem): Problem {
  return { ...problem, fixes: undefined };
}

/** Collects problems in bounded memory, however bad the text. */
export class ProblemList {
  private readonly kept: Problem[] = [];
  private readonly counts = { error: 0, warning: 0, hint: 0 };

  add(problem: Problem): void {
    if (this.hasRoomFor(problem.severity)) this.kept.push(problem);
    this.counts[problem.severity]++;
  }

  hasRoomFor(severity: Severity): boolean {
    return this.counts[severity] <= MAX_PROBLEMS;
  }

  get hasError(): boolean {
    return this.counts.error > 0;
  }

  toArray(): Problem[] {
    const sorted = this.kept.toSorted((a, b) => a.start - b.start);
    return capped(sorted, ({ start, end }, notice) => ({ start, end, ...notice }));
  }
}

/** At most MAX_PROBLEMS, the gravest kept first, with a last one that says so. */
export function capped<P extends { readonly severity: FindingSeverity }>(
  problems: P[],
  noticeAt: (place: P, notice: Pick<P, 'severity'> & Pick<Problem, 'code' | 'message'>) => P,
): P[] {
  if (problems.length <= MAX_PROBLEMS) return problems;
  const byGravity = GRAVITIES.flatMap((severity) => problems.filter((each) => each.severity === severity));
  const chosen = new Set(byGravity.slice(0, MAX_PROBLEMS - 1));
  const message = t('Too many problems: only {0} are shown.', MAX_PROBLEMS - 1);
  const { severity } = byGravity[MAX_PROBLEMS - 1];
  const notice = noticeAt(problems[problems.length - 1], { severity, code: 'too-many-problems', message });
  return [...problems.filter((each) => chosen.has(each)), notice];
}

export function check(language: Language, text: string, options: Options): Report {
  if (language.check) return language.check(text, options);
  const { games, problems } = language.analyze(text, options);
  const plies = games.reduce((sum, game) => sum + game.start.lastIndex, 0);
  return { games: games.length, plies, problems };
}
