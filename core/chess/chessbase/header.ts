// A game's record in the .cbh file.
import { bigEndian } from './bytes';

/** The file's own header is as long. */
export const HEADER_BYTES = 46;

const IS_IN_USE = 1;
const IS_TEXT = 2;
const IS_DELETED = 0x80;

export type RecordKind = 'game' | 'text' | 'deleted' | 'damaged';

export interface GameHeader {
  readonly kind: RecordKind;
  /** The low 32 bits of offsets in the .cbg and .cba files. With no annotations, the second is 0. */
  readonly moves: number;
  readonly annotations: number;
  /** The numbers of entities. */
  readonly white: number;
  readonly black: number;
  readonly tournament: number;
  readonly annotator: number;
  readonly source: number;
  readonly date: number;
  readonly result: number;
  /** The NAG that stands in place of a result after a line of analysis. */
  readonly evaluation: number;
  readonly round: number;
  readonly subround: number;
  readonly whiteRating: number;
  readonly blackRating: number;
  readonly eco: number;
  /** Of the main line, up to 255. */
  readonly fullMoves: number;
}

function kindOf(type: number): RecordKind {
  if (!(type & IS_IN_USE)) return 'damaged';
  return type & IS_DELETED ? 'deleted' : type & IS_TEXT ? 'text' : 'game';
}

export function readHeader(headers: Uint8Array, index: number): GameHeader {
  const at = index * HEADER_BYTES;
  return {
    kind: kindOf(headers[at]),
    moves: bigEndian(headers, at + 1, 4),
    annotations: bigEndian(headers, at + 5, 4),
    white: bigEndian(headers, at + 9, 3),
    black: bigEndian(headers, at + 12, 3),
    tournament: bigEndian(headers, at + 15, 3),
    annotator: bigEndian(headers, at + 18, 3),
    source: bigEndian(headers, at + 21, 3),
    date: bigEndian(headers, at + 24, 3),
    result: headers[at + 27],
    evaluation: headers[at + 28],
    round: headers[at + 29],
    subround: headers[at + 30],
    whiteRating: bigEndian(headers, at + 31, 2),
    blackRating: bigEndian(headers, at + 33, 2),
    eco: bigEndian(headers, at + 35, 2),
    fullMoves: headers[at + 45],
  };
}
