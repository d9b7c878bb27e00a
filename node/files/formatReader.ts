// What the reader of a format other than PGN is given, and what it gives.
import type { Omissions } from './omissions';

export interface FormatInput {
  readonly path: string;
  /** The encoding that the user gave. */
  readonly encoding?: string;
  readonly omissions: Omissions;
  /** The file itself, unpacked and decoded. It reports its own progress. */
  text(): AsyncGenerator<string>;
  /** To be called with how much of the file is done, in its own bytes. */
  onProgress(bytes: number): void;
  /** To be called if a reader that decodes the bytes itself doubts their encoding. */
  onGuess(): void;
}

export interface FormatReader {
  /** Whole games as PGN, the same for the same file. It throws if the rest of the file cannot be read. */
  readGames(input: FormatInput): AsyncGenerator<string>;
  /** For an extension that other files have too. A folder's search passes over those. */
  holdsGames?(input: FormatInput): Promise<boolean>;
}
