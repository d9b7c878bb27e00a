/** How far an answer can be trusted. */
export interface Coverage {
  /** In all the files, whatever the search. */
  readonly games: number;
  /** Set while some files are not read to their end, so that the answer is partial. */
  readonly indexing?: { readonly percent: number; readonly isStopped: boolean };
  /** Files that cannot be read, names that fit nobody or several people, and dates that do not read. */
  readonly remarks: readonly string[];
}
