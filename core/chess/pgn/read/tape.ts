// The memory that the kernel and its reader share. AssemblyScript compiles this file too, so it holds only numbers.

/** No game this short can be over the limits on moves and notes, so the kernel need not count them. */
export const LONGEST_TEXT = 1000000;
export const MOST_TAGS = 64;
/** The kernel numbers so many tags, from 1, and must then be told to forget them. */
export const MOST_KNOWN_TAGS = 65536;

/** In place of an offset: the kernel is not sure of this game. */
export const GAVE_UP = -1;

// Addresses, in bytes. The kernel's own data lies below the first.
export const SUMMARY = 0x400000;
/** For each tag: its number, and where its line starts and ends. */
export const TAGS = SUMMARY + 0x100;
export const WORDS_PER_TAG = 3;
/** A piece for each of the 64 squares, for `setUp`. */
export const BOARD = SUMMARY + 0x800;
/** The main line, as `Move`s. */
export const MOVES = SUMMARY + 0x1000;
/** Two words for each event: its offset, and its kind above its value. */
export const EVENTS = MOVES + 2 * LONGEST_TEXT;
/** One byte for each UTF-16 unit, and then zeros. It has room for the text as UTF-8. */
export const TEXT = EVENTS + 8 * LONGEST_TEXT;
// For a game of a ChessBase base: the tables of core/chess/chessbase, and then its moves.
export const CODE_TABLE = TEXT + 3 * LONGEST_TEXT + 64;
export const SLOT_TABLE = CODE_TABLE + 256;
export const STEP_TABLE = SLOT_TABLE + 512;
/** The square of each slot, and the slot of each square, at the usual start. */
export const USUAL_NUMBERS = STEP_TABLE + 512;
export const RECORD = USUAL_NUMBERS + 256;
export const LONGEST_RECORD = 2048;
export const MEMORY_END = RECORD + LONGEST_RECORD;

// The words of the summary.
export const TAG_COUNT = 0;
export const EVENT_COUNT = 1;
export const PLIES = 2;
export const VARIATIONS = 3;
export const NOTES = 4;
export const WRONG_SIGNS = 5;
/** The most half-moves of the main line with no capture or pawn move. */
export const LONGEST_QUIET_RUN = 6;
export const PIECES_LEFT = 7;
/** Some of the bits below. */
export const ENDING = 8;
/** How far the kernel had read when it gave up. */
export const STOPPED_AT = 9;

export const STALEMATE = 1;
export const WHITE_IS_MATED = 2;
export const BLACK_IS_MATED = 4;
/** A side has no pawn, rook or queen. */
export const WHITE_IS_BARE = 8;
export const BLACK_IS_BARE = 16;

export const KIND_SHIFT = 28;
export const VALUE_MASK = (1 << KIND_SHIFT) - 1;
/** The value is the `Move`, and above it the length of its spelling without a check sign, and then the bits below. */
export const MOVE = 0;
/** The value is the length. */
export const COMMENT = 1;
/** `!?` or `$5`. The value is the length. */
export const SIGN = 2;
export const ENTER = 3;
export const LEAVE = 4;

export const LENGTH_SHIFT = 20;
export const LENGTH_MASK = 7;
export const HAS_CHECK_SIGN = 1 << 23;
/** The move checks or mates, and is not written so. */
export const LACKS_PLUS = 1 << 24;
export const LACKS_HASH = 1 << 25;
