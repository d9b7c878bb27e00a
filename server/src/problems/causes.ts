import type { Range } from 'vscode-languageserver';
import { memo } from '../../../core/work/memo';
import type { SectionContent, SectionProblem } from '../../../workspace/documents/sectionContent';

/** An earlier move that may be what is really wrong. */
export interface EarlierCause {
  readonly problem: SectionProblem;
  /** From the start of its section. */
  readonly range: Range;
  readonly message: string;
}

/** This runs the search for a repair, which is too slow for a keystroke. */
export const causesOf = memo((problem: SectionProblem, content: SectionContent): EarlierCause[] => {
  const start = content.lines.offsetAt(problem.range.start);
  const withFixes = content.analysis.problems.find(
    (each) => each.code === problem.code && each.start === start,
  );
  return (withFixes?.fixes?.() ?? []).flatMap(({ blame }) =>
    blame ? { problem, range: content.localRangeOf(blame), message: blame.message } : [],
  );
});
