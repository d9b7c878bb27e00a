// The faults of reviewed games, as diagnostics.
import type { Fault, JudgedMove } from '../../../core/chess/study/review';
import { mayHoldRecord } from '../../../core/chess/study/savedReview';
import { betterLine, betterMove, verdictOn } from '../../../core/chess/study/verdict';
import { t } from '../../../core/text/l10n';
import { memo } from '../../../core/work/memo';
import type { Span } from '../../../core/text/edits';
import type { Move } from '../../../core/chess/rules/move';
import { perSection } from '../../../workspace/documents/perSection';
import type { Section } from '../../../workspace/documents/section';
import { shownOf, type DiagnosticSource, type QuickFix } from '../lsp/findings';
import { gamesIn, type GameInSection } from './followedGame';
import { HIDES_SAVED, engineReviews, readReview, type GameReview } from './reviews';

interface MarkedMove {
  readonly game: GameInSection;
  readonly span: Span;
  readonly fault: Fault;
  readonly message: string;
  readonly better: string;
  readonly line: readonly Move[];
}

function marked(game: GameInSection, move: JudgedMove): MarkedMove[] {
  const { fault, step } = move;
  if (!fault) return [];
  return [
    {
      game,
      span: step.span,
      fault,
      message: verdictOn(move, fault),
      better: betterMove(move),
      line: betterLine(move),
    },
  ];
}

const faultsOf = memo(({ written, moves }: GameReview) => moves.flatMap((move) => marked(written, move)));

/** Only our own, since a file from lichess may have a thousand analysed games that nobody has asked about. */
const savedFaults = perSection((content) =>
  (mayHoldRecord(content.text) ? gamesIn(content) : []).flatMap((game) => {
    const review = mayHoldRecord(game.text) ? readReview(game) : undefined;
    return review ? faultsOf(review) : [];
  }),
);

function fixesFor(section: Section, { span, line, better }: MarkedMove): QuickFix[] {
  const { chess } = section;
  const edits = chess?.suggestInsteadOf(chess.stepAt(span.end), line) ?? [];
  return edits.length > 0
    ? [{ title: t('Insert the better move {0}', better), edits: section.textEdits(edits) }]
    : [];
}

export const reviewedMoves: DiagnosticSource = {
  *find(document, snapshot) {
    const fresh = engineReviews(snapshot, document);
    const found: { severity: 'information'; section: Section; move: MarkedMove }[] = [];
    const add = (section: Section, moves: readonly MarkedMove[]): void =>
      void found.push(...moves.map((move) => ({ severity: 'information' as const, section, move })));
    for (const [game, reviewed] of fresh) {
      const section = document.sections.find(({ content }) => content === game.content);
      const review = reviewed();
      if (section && review) add(section, faultsOf(review));
    }
    const saved = HIDES_SAVED.in(snapshot, document) ? [] : yield* savedFaults(document);
    for (const { section, items } of saved)
      add(
        section,
        items.filter(({ game }) => !fresh.has(game)),
      );
    return shownOf(found, ({ severity, section, move }) => ({
      range: section.rangeOf(move.span),
      severity,
      code: move.fault,
      message: move.message,
      fixes: () => fixesFor(section, move),
    }));
  },
};
