// The reviews of open games, and what the editor shows of them as the text changes.
import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type CodeActionParams,
  type Diagnostic,
} from 'vscode-languageserver';
import { BLACK, WHITE } from '../../core/chess/piece';
import { ChessStep } from '../../core/chess/step';
import { t } from '../../core/l10n';
import type { Edit } from '../../core/language';
import { writeCoordinates } from '../../core/movefile/coordinates';
import { MoveFileStep } from '../../core/movefile/step';
import {
  accuracyOf,
  betterLine,
  betterMove,
  judge,
  verdictOn,
  type Evaluations,
  type JudgedMove,
} from '../../core/review/review';
import { chancesOf, showScore } from '../../core/review/score';
import { insertion } from '../../core/text/edits';
import { lineBreakOf } from '../../core/text/lines';
import { isAtOrBefore } from '../document/changes';
import type { GameDocument } from '../document/document';
import type { Piece } from '../document/piece';
import type { Focus } from '../document/places';
import { workspaceEdit } from '../features/codeActions';
import { SOURCE } from '../features/diagnostics';
import type { Session, Study } from '../session';
import type { ReviewSummary } from './protocol';

interface Review {
  readonly evaluations: Evaluations;
  piece: Piece;
  pieceIndex: number;
  moves: readonly JudgedMove[];
}

function judgeIn(piece: Piece, evaluations: Evaluations): JudgedMove[] {
  const all = piece.analysis.games.map(({ start }) =>
    start instanceof ChessStep ? judge(start, evaluations) : [],
  );
  return all.reduce((longest, moves) => (moves.length > longest.length ? moves : longest), []);
}

/** A piece that was edited is a new one: its review goes to the nearby game that it fits best. */
function follow(review: Review, { pieces }: GameDocument): void {
  if (!pieces.includes(review.piece)) {
    const here = Math.min(review.pieceIndex, pieces.length - 1);
    const nearby = [here, here + 1, here - 1].filter((index) => index in pieces);
    const fits = nearby.map((index) => ({
      piece: pieces[index],
      moves: judgeIn(pieces[index], review.evaluations),
    }));
    Object.assign(
      review,
      fits.reduce((best, fit) => (fit.moves.length > best.moves.length ? fit : best)),
    );
  }
  review.pieceIndex = pieces.indexOf(review.piece);
}

/** PGN gets a variation. A move file has none, so it gets a comment. */
function betterMoveEdits({ text, analysis }: Piece, move: JudgedMove): readonly Edit[] {
  const { step, before } = move;
  if (step instanceof MoveFileStep) {
    const comment = `${lineBreakOf(text)}// ${t('Better: {0} ({1})', writeCoordinates(before.line[0]), betterMove(move))}`;
    return text.startsWith(comment, step.line.end) ? [] : [insertion(step.line.end, comment)];
  }
  const change = analysis.act?.(step.seek(step.index - 1), { kind: 'line', moves: betterLine(move) });
  return change && 'edits' in change ? change.edits : [];
}

export class Reviews implements Study {
  private readonly byDocument = new WeakMap<GameDocument, Review[]>();

  constructor(private readonly session: Session) {}

  /** The focus is where the review was asked for: the text may have changed since. */
  add({ document, piece, pieceIndex }: Focus, evaluations: Evaluations): void {
    const review = { evaluations, piece, pieceIndex, moves: judgeIn(piece, evaluations) };
    follow(review, document);
    const span = review.moves.at(0)?.step.span.start;
    const others = this.of(document).filter(
      (each) => each.piece !== review.piece || each.moves.at(0)?.step.span.start !== span,
    );
    this.byDocument.set(document, [...others, review]);
    if (!document.isClosed) this.session.changed.fire(document);
  }

  clear(document: GameDocument): void {
    this.byDocument.delete(document);
    this.session.changed.fire(document);
  }

  diagnostics(document: GameDocument): Diagnostic[] {
    return this.faults(document).map(([piece, move]) => ({
      range: piece.rangeOf(move.step.span),
      severity: DiagnosticSeverity.Information,
      source: SOURCE,
      code: move.fault,
      message: verdictOn(move),
    }));
  }

  actions(document: GameDocument, { range, context }: CodeActionParams): CodeAction[] {
    return this.faults(document).flatMap(([piece, move]) => {
      const { start, end } = piece.rangeOf(move.step.span);
      const touches = isAtOrBefore(range.start, end) && isAtOrBefore(start, range.end);
      const edits = touches ? betterMoveEdits(piece, move) : [];
      if (edits.length === 0) return [];
      return {
        title: t('Insert the better move {0}', betterMove(move)),
        kind: CodeActionKind.QuickFix,
        diagnostics: context.diagnostics.filter(({ code }) => code === move.fault),
        edit: workspaceEdit(this.session, document, piece.textEdits(edits)),
      };
    });
  }

  summary({ document, piece, step }: Focus): ReviewSummary | undefined {
    const start = step?.seek(0);
    const isHere = (review: Review): boolean =>
      review.piece === piece && review.moves.at(0)?.step.seek(0).span.start === start?.span.start;
    const moves = this.of(document).find(isHere)?.moves;
    if (!moves || !start) return undefined;
    return {
      lastIndex: start.lastIndex,
      accuracy: { white: accuracyOf(moves, WHITE), black: accuracyOf(moves, BLACK) },
      points: moves.map((move) => ({
        index: move.step.index,
        chances: Math.round(10 * chancesOf(move.after.score)) / 10,
        label: `${move.step.label()}  ${showScore(move.after.score)}`,
        fault: move.fault,
        verdict: move.fault && verdictOn(move),
      })),
    };
  }

  private of(document: GameDocument): Review[] {
    const reviews = this.byDocument.get(document) ?? [];
    for (const review of reviews) follow(review, document);
    return reviews;
  }

  private faults(document: GameDocument): [Piece, JudgedMove][] {
    return this.of(document).flatMap(({ piece, moves }) =>
      moves.filter(({ fault }) => fault).map((move): [Piece, JudgedMove] => [piece, move]),
    );
  }
}
