// Finds a game's records of moves and of annotations, and what the .cbj file adds to its header.
import { ANNOTATIONS_HEAD_BYTES } from '../../core/chess/chessbase/annotations';
import { Damage, bigEndian, littleEndian, signed } from '../../core/chess/chessbase/bytes';
import { MOVES_HEAD_BYTES } from '../../core/chess/chessbase/moveRecord';
import { MEGABYTE, type PagedFile } from './pagedFile';

/** More than a game of the most half-moves that we read needs. */
const MOST_MOVES_MEGABYTES = 2;
const USUAL_MOVES_BYTES = 4096;
/** The largest known is 45 KB. */
const MOST_ANNOTATIONS_MEGABYTES = 8;
/** The shortest header of a .cbg or .cba file. */
const FIRST_OFFSET = 10;
const NARROW_OFFSETS = 2 ** 32;
/** Of a game id in a record of annotations. */
const GAME_IDS = 2 ** 24;

const EXTENSION_HEADER_BYTES = 32;
const LARGEST_EXTENSION = 4096;

/** The fields of a game's record in the .cbj file. An older record ends before the later ones. */
export const EXTENSION = { whiteTeam: 0, blackTeam: 4, annotations: 12, moves: 30, title: 116 } as const;
export const NO_EXTENSION: Uint8Array = new Uint8Array(0);

export class ExtensionFile {
  private header?: Uint8Array;

  constructor(private readonly file: PagedFile) {}

  /** Empty for a game that has none, which is no fault. Throws Damage. */
  recordOf(index: number): Uint8Array {
    const header = (this.header ??= this.file.read(0, EXTENSION_HEADER_BYTES));
    const size = littleEndian(header, 4, 4);
    if (size === 0 || size > LARGEST_EXTENSION) throw new Damage('its header is damaged');
    const count = littleEndian(header, 8, 4);
    return index < count ? this.file.read(EXTENSION_HEADER_BYTES + index * size, size) : NO_EXTENSION;
  }
}

/** The number of a team or a title, or -1. */
export function linkIn(extension: Uint8Array, field: number): number {
  return field + 4 <= extension.length ? signed(bigEndian(extension, field, 4), 4) : -1;
}

/** The .cbh file has only the low 32 bits of an offset. */
export function offsetIn(file: PagedFile, low: number, extension: Uint8Array, field: number): number {
  if (file.size <= NARROW_OFFSETS) return low;
  const offset = bigEndian(extension, field, 8);
  if (offset % NARROW_OFFSETS === low) return offset;
  throw new Damage(`${file.name} is over 4 GB, and the .cbj file does not say where in it the game is`);
}

/** `room` gives how far on the next game's moves start. */
export function movesAt(file: PagedFile, offset: number, room: () => number): Uint8Array {
  const size = bigEndian(file.read(offset, MOVES_HEAD_BYTES), 1, 3);
  // Noise claims megabytes. A usual size is believed, since it may be the next game's offset that is wrong.
  const overruns = size > USUAL_MOVES_BYTES && size > room();
  if (offset < FIRST_OFFSET || size < MOVES_HEAD_BYTES || overruns) throw new Damage('its moves are damaged');
  if (size > MOST_MOVES_MEGABYTES * MEGABYTE)
    throw new Damage(`its moves are damaged, or over the limit of ${MOST_MOVES_MEGABYTES} MB`);
  return file.read(offset, size);
}

export function annotationsAt(file: PagedFile, offset: number, game: number): Uint8Array {
  const head = file.read(offset, ANNOTATIONS_HEAD_BYTES);
  const size = bigEndian(head, 10, 4);
  if (bigEndian(head, 0, 3) !== game % GAME_IDS || size < ANNOTATIONS_HEAD_BYTES)
    throw new Damage('their record is damaged');
  if (size > MOST_ANNOTATIONS_MEGABYTES * MEGABYTE)
    throw new Damage(`their record is damaged, or over the limit of ${MOST_ANNOTATIONS_MEGABYTES} MB`);
  return file.read(offset, size);
}
