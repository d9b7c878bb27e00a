// Recognises archives by name. Some kinds are listed only so that the user can be told to unpack them.

export function isArchive(path: string): boolean {
  return /\.(gz|zst|zip|bz2|xz|7z|rar)$/i.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Any zip may hold PGN. Other archives must be named like `games.pgn.gz`. */
export function mayBePackedPgn(path: string): boolean {
  return isZip(path) || (isArchive(path) && /\.pgn\.\w+$/i.test(path));
}
