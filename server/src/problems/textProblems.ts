// The problems that a language finds in the text, with the earlier move that may be an error's cause.
import type { Severity } from '../../../core/language/contract';
import { MAX_PROBLEMS } from '../../../core/language/problems';
import { memoWork, sameOrNew } from '../../../core/work/memo';
import type { GameDocument } from '../../../workspace/documents/document';
import { perSection } from '../../../workspace/documents/perSection';
import type { Section } from '../../../workspace/documents/section';
import type { SectionProblem } from '../../../workspace/documents/sectionContent';
import { Stored } from '../../../workspace/snapshot/snapshot';
import { shownOf, type DiagnosticSource } from '../lsp/findings';
import { causesOf, type EarlierCause } from './causes';

/** In one pause. The others still have their quick fixes. */
const MOST_CAUSES_SOUGHT = 30;
const MAY_HAVE_EARLIER_CAUSE = new Set(['invalid-move', 'ambiguous-move']);

interface PlacedProblem {
  readonly section: Section;
  readonly problem: SectionProblem;
  readonly severity: Severity;
}

const problemsBySection = perSection((content) => content.report.problems);

/** The game being typed goes first, so its problems show however many the file has. */
const problemsOf = memoWork(function* (document: GameDocument) {
  const { lastEdited } = document;
  // It is about to be analysed for the board, and the analysis has the problems too.
  if (lastEdited && !lastEdited.content.isChecked) void lastEdited.analysis;
  const all = yield* problemsBySection(document);
  const found: PlacedProblem[] = [];
  const counts = { error: 0, warning: 0, hint: 0 };
  const add = (section: Section, problems: readonly SectionProblem[]): void => {
    for (const problem of problems)
      if (counts[problem.severity]++ <= MAX_PROBLEMS)
        found.push({ section, problem, severity: problem.severity });
  };
  if (lastEdited) add(lastEdited, lastEdited.content.report.problems);
  for (const { section, items } of all) if (section !== lastEdited) add(section, items);
  return found;
});

const CAUSES = new Stored<readonly EarlierCause[]>([]);

export const textProblems: DiagnosticSource = {
  *find(document, snapshot) {
    const causes = CAUSES.in(snapshot, document);
    return shownOf(yield* problemsOf(document), ({ section, problem }) => ({
      ...problem,
      range: section.inDocument(problem.range),
      related: causes
        .filter((cause) => cause.problem === problem)
        .map(({ range, message }) => ({
          location: { uri: document.uri, range: section.inDocument(range) },
          message,
        })),
    }));
  },

  async afterPause({ snapshot, task, client, store }) {
    if (!client.capabilities.textDocument?.publishDiagnostics?.relatedInformation) return;
    for (const document of snapshot.documents.values()) {
      const problems = document.language.isChess ? await task.run(problemsOf(document)) : [];
      const errors = problems.filter(({ problem }) => MAY_HAVE_EARLIER_CAUSE.has(problem.code));
      const causes: EarlierCause[] = [];
      for (const { section, problem } of errors.slice(0, MOST_CAUSES_SOUGHT)) {
        causes.push(...causesOf(problem, section.content));
        await task.pause();
      }
      store.set(CAUSES, (last) => sameOrNew(causes, last), document);
    }
  },
};
