import type { ListedParagraph, ListedRun } from '../../../../../core/chess/reading/moveList';

/** The paragraphs above and below the box in which a move's comment is edited. The comment itself is left out. */
export interface Split {
  readonly above: readonly ListedParagraph[];
  readonly below: readonly ListedParagraph[];
  /** The box's. Left out if the move is not in the list. */
  readonly indent?: number;
}

export function splitAtComment(
  paragraphs: readonly ListedParagraph[],
  key: number | undefined,
  isBefore: boolean,
): Split {
  const isMove = (run: ListedRun): boolean => 'offset' in run && run.key === key;
  const isEdited = (run: ListedRun): boolean =>
    run.kind === 'prose' && run.owner === key && (run.isBefore ?? false) === isBefore;
  const hasRuns = ({ runs }: ListedParagraph): boolean => runs.length > 0;
  const rest = paragraphs
    .map((each) =>
      each.runs.some(isEdited) ? { ...each, runs: each.runs.filter((run) => !isEdited(run)) } : each,
    )
    .filter(hasRuns);
  const index = rest.findIndex(({ runs }) => runs.some(isMove));
  if (index < 0) return { above: paragraphs, below: [] };
  const own = rest[index];
  const cut = own.runs.findIndex(isMove) + (isBefore ? 0 : 1);
  const head = { ...own, runs: own.runs.slice(0, cut) };
  const tail = cut === 0 ? own : { ...own, id: `${own.id}-rest`, fold: undefined, runs: own.runs.slice(cut) };
  return {
    above: [...rest.slice(0, index), head].filter(hasRuns),
    below: [tail, ...rest.slice(index + 1)].filter(hasRuns),
    indent: own.indent,
  };
}
