// Tiny texts with a cursor mark, run through one helper.
import { gameInView } from '../../core/chess/reading/gameInView';
import { stepUnder } from '../../core/language/frame';
import { languageWithId } from '../../core/languages';
import { applyEdits } from '../../core/text/edits';

export const CURSOR = '‸';

/** The cursor is at the mark, or else at the end. */
export function analyse(language, marked, options = {}) {
  const text = marked.replace(CURSOR, '');
  const offset = marked.includes(CURSOR) ? marked.indexOf(CURSOR) : text.length;
  const analysis = languageWithId(language).analyze(text, options);
  const step = stepUnder(analysis, { offset });
  return {
    text,
    offset,
    analysis,
    step,
    /** Each as `severity code: the text under it`. */
    problems: analysis.problems.map(
      (each) => `${each.severity} ${each.code}: ${text.slice(each.start, each.end)}`,
    ),
    messages: analysis.problems.map((each) => each.message),
    /** The score that the bar beside the board shows. */
    storedScore: () => gameInView(text, step, '').evaluation?.score,
    /** The text after each fix of the first problem. */
    fixed: () => analysis.problems[0].fixes().map((fix) => applyEdits(text, fix.edits)),
    fixedAll: () => applyEdits(text, analysis.fixAll()),
    /** The new text with its cursor marked, or the refusal. */
    act(action) {
      const change = analysis.act(step, action);
      if ('refusal' in change) return change.refusal;
      const edited = applyEdits(text, change.edits);
      return edited.slice(0, change.cursor) + CURSOR + edited.slice(change.cursor);
    },
  };
}
