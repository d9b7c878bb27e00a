// The stretch of a listed game that the Moves pane has in view, with its folds.
import { t } from '../../text/l10n';
import { shortened } from '../../text/printable';
import { countLeading } from '../../text/search';
import { namesOf } from '../paper/headings';
import { moveSigns } from '../paper/moveSigns';
import { followsMove, type IndentedVariation, type Run } from '../paper/paragraphs';
import { needsNumber } from '../pgn/write/writer';
import { writeNumberAt } from '../rules/san';
import { LONGEST_COMMENT } from '../steps/positionScene';
import { START_KEY, START_OFFSET, type ListedGame, type ListedPosition } from './listedGame';
import type { Folds, ListedMove, ListedParagraph, ListedRun, MoveList, MoveListQuery } from './moveList';
import { figuresOf } from './storedFigures';

type Variation = IndentedVariation<ListedPosition>;

const FOLD_LENGTH = 50;
/** More than the largest screen holds. */
const LONGEST_REACH = 50_000;

/** A paragraph that is not hidden. */
interface Row {
  readonly index: number;
  readonly at: number;
  /** The variation that starts with it. */
  readonly opens?: Variation;
  readonly isFolded: boolean;
}

/** An error's key is its offset, below zero where no move's key is. */
export function errorKey(offset: number): number {
  return -1 - offset;
}

function foldTest({ areAllFolded, exceptions }: Folds): (variation: Variation) => boolean {
  const keys = new Set(exceptions);
  return ({ first }) => first !== undefined && keys.has(first.key) !== areAllFolded;
}

function isInside(inner: Variation | undefined, outer: Variation): boolean {
  let each = inner;
  while (each && each !== outer) each = each.outer;
  return each === outer;
}

/** Nothing if no fold hides the variation. */
function opened(folds: Folds, variation: Variation | undefined): Folds | undefined {
  const isFolded = foldTest(folds);
  const keys: number[] = [];
  for (let each = variation; each; each = each.outer)
    if (each.first && isFolded(each)) keys.push(each.first.key);
  if (keys.length === 0) return undefined;
  const { areAllFolded, exceptions } = folds;
  return {
    areAllFolded,
    exceptions: areAllFolded ? [...exceptions, ...keys] : exceptions.filter((key) => !keys.includes(key)),
  };
}

function rowsOf({ paragraphs, lengths }: ListedGame, folds: Folds): { rows: Row[]; length: number } {
  const isFoldedNow = foldTest(folds);
  const rows: Row[] = [];
  let at = 0;
  for (let index = 0; index < paragraphs.length; index++) {
    const { variation } = paragraphs[index];
    const opens = variation && !isInside(paragraphs[index - 1].variation, variation) ? variation : undefined;
    const isFolded = opens !== undefined && isFoldedNow(opens);
    rows.push({ index, at, opens, isFolded });
    at += isFolded ? FOLD_LENGTH : lengths[index];
    while (isFolded && isInside(paragraphs.at(index + 1)?.variation, opens)) index++;
  }
  return { rows, length: at };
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

/** The key of its first move. Or else the key of the last move above it, and how far above that is. */
function idOf({ moves, paragraphs }: ListedGame, index: number): string {
  const own = paragraphs[index].runs.find((run) => run.kind === 'move');
  if (own) return String(own.position.key);
  const above = moves[countLeading(moves.length, (at) => moves[at].paragraph < index) - 1] as
    ListedPosition | undefined;
  return `${above?.key ?? START_KEY}+${index - (above?.paragraph ?? 0)}`;
}

function listedParagraph(game: ListedGame, row: Row, current: ListedPosition | undefined): ListedParagraph {
  const { index, at, opens, isFolded } = row;
  const { style, variation, runs } = game.paragraphs[index];
  const common = {
    id: idOf(game, index),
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

/** `offset` is where the move at the cursor is written. */
export function stretchOf(game: ListedGame, offset: number, query: MoveListQuery): Omit<MoveList, 'textId'> {
  const { moves, paragraphs, errors } = game;
  const current = moves[countLeading(moves.length, (at) => moves[at].offset <= offset) - 1] as
    ListedPosition | undefined;
  const { key = START_KEY, paragraph = 0 } = current ?? {};
  const hasMoved = key !== query.marked;
  const folds = hasMoved ? opened(query.folds, paragraphs[paragraph].variation) : undefined;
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
  return {
    paragraphs: rows.slice(rowAt(from - reach), last + 1).map((row) => listedParagraph(game, row, current)),
    end: rows.at(last + 1)?.at ?? length,
    length,
    current: key,
    folds,
    errorCount: errors.size,
    hasVariations: paragraphs.some(({ variation }) => variation),
  };
}
