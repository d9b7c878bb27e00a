// Presents a line of PGN with an error to the repair search, and turns its corrections into edits.
import { textOf } from '../../../text/edits';
import { wordEntry, type ScoresheetEntry } from '../../repair/entry';
import type { RepairWriter } from '../../repair/fixes';
import { PLIES_AROUND_ERROR, type Correction, type NumberingGap } from '../../repair/scoresheet';
import { inAlphabet } from '../../rules/alphabets';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { writeMoveNumber, writeNumberAt, writeSan } from '../../rules/san';
import { plyAt, spanOfMove, type PgnGame } from '../game';
import { positionIn } from '../play/replay';
import type { Line, WrittenMove } from '../syntax/lines';
import { correctionEdits, correctionEditsWithNote } from './edits';

function entryOf({ text, alphabet }: PgnGame, node: WrittenMove): ScoresheetEntry {
  const marks = text.slice(node.token.end, spanOfMove(text, node).end);
  return wordEntry(textOf(text, node.token), marks, alphabet);
}

export function repairWriterFor(game: PgnGame, line: Line, gap: NumberingGap | undefined): RepairWriter {
  const first = Math.max(0, line.played - PLIES_AROUND_ERROR);
  const nodes = line.nodes.slice(first, line.played + PLIES_AROUND_ERROR);
  const wordsOf = (start: Position, moves: readonly Move[]): string[] => {
    const position = start.clone();
    return moves.map((move) => {
      const word = inAlphabet(writeSan(position, move), game.alphabet);
      position.play(move);
      return word;
    });
  };
  const inLine = (correction: Correction): Correction => {
    const { at, resume, order } = correction;
    return {
      ...correction,
      at: first + at,
      resume: first + resume,
      order: order?.map((each) => first + each),
    };
  };
  return {
    scoresheet: {
      start: positionIn(line, first),
      rules: 'full',
      entries: nodes.map((node) => entryOf(game, node)),
      played: nodes.slice(0, line.played - first).map(({ move }) => move),
      gap: gap && { ...gap, places: gap.places.map((at) => at - first) },
      isNumbered: nodes.some(({ number }) => number),
      isWhole: first + nodes.length === line.nodes.length,
    },
    firstPly: line.firstIndex + first,
    isVariation: line !== game.main,
    nameOf: (at) =>
      `${writeNumberAt(plyAt(game, { line, at: first + at }))} ${textOf(game.text, nodes[at].token)}`,
    spanOf: (at) => spanOfMove(game.text, nodes[at]),
    hasVariations: (at) => nodes[at].variations.length > 0,
    spell: (position, moves, isPlaced) =>
      [...(isPlaced ? [writeMoveNumber(position)] : []), ...wordsOf(position, moves)].join(' '),
    edits: (correction, before) =>
      correctionEdits(game, line, inLine(correction), wordsOf(before, correction.moves)),
    notedEdits: (correction, before) =>
      correctionEditsWithNote(game, line, inLine(correction), wordsOf(before, correction.moves)),
  };
}
