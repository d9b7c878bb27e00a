// PGN cannot hold an illegal move. If one was played and the game went on, the game is split into two parts.
import type { Fix } from '../../../language/contract';
import { replacement, textOf } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { lineBreakOf } from '../../../text/lines';
import type { RepairWriter } from '../../repair/fixes';
import { resumptionAfter } from '../../repair/illegal';
import { writeNumberAt } from '../../rules/san';
import { plyAt, type PgnGame } from '../game';
import { positionIn } from '../play/replay';
import { findTag, writeTag } from '../syntax/tags';
import { isComment, matchAt } from '../syntax/token';
import { spanWithSigns } from './edits';

const OF_THE_FIRST_PART = /^(?:FEN|SetUp|PlyCount)$/i;

/** The fix that splits the game at the main line's illegal move. */
export function secondPartFix(game: PgnGame, { scoresheet, nameOf }: RepairWriter): Fix | undefined {
  const { text, main, tags } = game;
  const failedAt = scoresheet.played.length;
  const resumption = resumptionAfter(positionIn(main, main.played), scoresheet.entries.slice(failedAt));
  if (!resumption) return undefined;
  const { fen, skipped } = resumption;
  const nodes = main.nodes.slice(main.played, main.played + skipped);
  const last = nodes[nodes.length - 1];
  const span = { start: (nodes[0].number ?? nodes[0].token).start, end: spanWithSigns(text, last).end };
  // Those moves become a comment, which can hold no other, and no variation.
  if (nodes.some((node) => node.variations.length > 0 || (node !== last && node.notes.some(isComment))))
    return undefined;

  const moves =
    (nodes[0].number ? '' : `${writeNumberAt(plyAt(game, { line: main, at: main.played }))} `) +
    textOf(text, span);
  const next = main.played + skipped;
  const gap = matchAt(/\s*/y, text, span.end).length;
  const isNumberNeeded = main.nodes[next].token.start === span.end + gap;
  const second = [
    `{${t('{0} was illegal, and stood. The game goes on in a second part', moves)}} *`,
    '',
    ...tags
      .filter(({ name }) => !OF_THE_FIRST_PART.test(name))
      .map(({ name, value }) => writeTag(name, value)),
    writeTag('SetUp', '1'),
    writeTag('FEN', fen),
    '',
    isNumberNeeded ? `${writeNumberAt(plyAt(game, { line: main, at: next }))} ` : '',
  ].join(lineBreakOf(text));
  const result = findTag(tags, 'Result');
  return {
    title: t('{0} stood: go on from a set-up position, as a second part', nameOf(failedAt)),
    isInDoubt: true,
    edits: [
      ...(result ? [replacement(result, writeTag(result.name, '*'))] : []),
      replacement({ start: span.start, end: span.end + gap }, second),
    ],
  };
}
