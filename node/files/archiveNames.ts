// Which names are those of packed PGN. Some of these kinds are known only so that the user can be told to unpack them.

export function isArchive(path: string): boolean {
  return /\.(gz|zst|zip|bz2|xz|7z|rar)$/i.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** A name says nothing of what a zip holds. */
export function mayBePackedPgn(path: string): boolean {
  return isZip(path) || (isArchive(path) && /\.pgn\.\w+$/i.test(path));
}
