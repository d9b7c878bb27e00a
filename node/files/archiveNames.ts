// Which names are those of packed PGN.

export function isArchive(path: string): boolean {
  return /\.(gz|zst|zip)$/i.test(path);
}

/** A name says nothing of what a zip holds. */
export function mayBePackedPgn(path: string): boolean {
  return /\.(pgn\.gz|pgn\.zst|zip)$/i.test(path);
}
