// The stretch of a listed game that the Moves pane has in view, with its folds.
import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { shortened } from '../../text/printable';
import { countLeading } from '../../text/search';
import { namesOf } from '../paper/headings';
import { moveSigns } from '../paper/moveSigns';
import { followsMove, type Run } from '../paper/paragraphs';
import { needsNumber } from '../pgn/write/writer';
import { writeNumberAt } from '../rules/san';
import { LONGEST_COMMENT } from '../steps/positionScene';
import { START_KEY, START_OFFSET, type ListedGame, type ListedPosition } from './listedGame';
import type { ListedMove, ListedParagraph, ListedRun, MoveList, MoveListQuery } from './moveList';
import { isInside, opened, rowsOf, unmeasuredIn, type Row } from './rows';
import { figuresOf } from './storedFigures';

/** More than the largest screen holds. */
export const LONGEST_REACH = 50_000;

/** An error's key is its offset, below zero where no move's key is. */
export function errorKey(offset: number): number {
  return -1 - offset;
}

function listedMove(game: ListedGame, position: ListedPosition, isAfterMove: boolean): ListedMove {
  const { key, offset, ply, san, nags } = position;
  return {
    kind: 'move',
    key,
    offset,
    number: writeNumberAt(ply - 1),
    hidesNumber: !needsNumber(ply - 1, isAfterMove) || undefined,
    san,
    signs: nags.length > 0 ? moveSigns(nags) : undefined,
    ...figuresOf(game, position),
  };
}

function listedRun(game: ListedGame, runs: readonly Run<ListedPosition>[], at: number): ListedRun {
  const run = runs[at];
  if (run.kind === 'move') return listedMove(game, run.position, followsMove(runs, at));
  if (run.kind === 'diagram') return { kind: 'diagram' };
  if (run.kind === 'prose')
    return {
      kind: 'prose',
      text: shortened(run.text, LONGEST_COMMENT),
      owner: run.owner?.key,
      isBefore: run.isBefore,
    };
  if (run.kind !== 'unplayed') return run;
  return { kind: 'error', key: errorKey(run.offset), text: game.errors.get(run.offset)?.message ?? '' };
}

function listedParagraph(game: ListedGame, row: Row, current: ListedPosition | undefined): ListedParagraph {
  const { index, at, opens, isFolded } = row;
  const { style, variation, runs } = game.paragraphs[index];
  const common = {
    id: game.ids[index],
    at,
    indent: variation?.indent ?? 0,
    variation: variation?.first?.key,
  };
  if (index === 0) {
    const text = namesOf(game).join(' · ') || t('Start');
    return {
      ...common,
      style: 'heading',
      runs: [{ kind: 'start', key: START_KEY, offset: START_OFFSET, text }],
    };
  }
  if (!isFolded || !opens?.first)
    return {
      ...common,
      style,
      fold: opens?.first && 'open',
      runs: runs.map((_, at) => listedRun(game, runs, at)),
    };
  const hides =
    current && isInside(game.paragraphs[current.paragraph].variation, opens) ? current.key : undefined;
  return { ...common, style, fold: 'folded', hides, runs: [listedMove(game, opens.first, false)] };
}

export type Stretch = Omit<MoveList, 'textId'>;

/** What an abridged listing lacks for a stretch: the variations that touch these. */
export interface Shortfall {
  readonly lacks: readonly Span[];
}

/** `offset` is where the move at the cursor is written. The listing must have its line. */
export function stretchOf(game: ListedGame, offset: number, query: MoveListQuery): Stretch | Shortfall {
  const { moves, paragraphs, errors } = game;
  const current = moves[countLeading(moves.length, (at) => moves[at].offset <= offset) - 1] as
    ListedPosition | undefined;
  const { key = START_KEY, paragraph = 0 } = current ?? {};
  const hasMoved = key !== query.marked;
  const folds = hasMoved ? opened(query.folds, paragraphs[paragraph].variation) : undefined;
  const unmeasured = unmeasuredIn(game, folds ?? query.folds);
  if (unmeasured.length > 0) return { lacks: unmeasured };
  const { rows, length } = rowsOf(game, folds ?? query.folds);
  const rowAt = (at: number): number =>
    Math.max(0, countLeading(rows.length, (row) => rows[row].at <= at) - 1);
  const own = countLeading(rows.length, (row) => rows[row].index <= paragraph) - 1;
  const [from, to] =
    hasMoved || query.around === undefined
      ? [rows[own].at, rows.at(own + 1)?.at ?? length]
      : [Math.min(query.around, length), query.around];
  const reach = Math.min(query.reach, LONGEST_REACH);
  const last = rowAt(to + reach);
  const inView = rows.slice(rowAt(from - reach), last + 1);
  // Most of a long variation may be out of view, so only its own line is asked for.
  const lacks = inView.flatMap(({ abridges }) => (abridges ? { ...abridges, end: abridges.start } : []));
  if (lacks.length > 0) return { lacks };
  return {
    paragraphs: inView.map((row) => listedParagraph(game, row, current)),
    end: rows.at(last + 1)?.at ?? length,
    length,
    current: key,
    folds,
    errorCount: errors.size,
    hasVariations: paragraphs.some(({ variation }) => variation),
  };
}
