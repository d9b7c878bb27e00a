// Recognises archives and wide encodings by a file's first bytes, to explain why it cannot be read as text.

export interface Packer {
  readonly name: string;
  readonly signature: RegExp;
  /** The extension with which such a file can be read. Missing for a kind that is not supported. */
  readonly ending?: string;
}

const HEAD_BYTES = 512;

/* eslint-disable no-control-regex -- signatures are bytes */
const PACKERS: readonly Packer[] = [
  { name: 'gzip', signature: /^\x1f\x8b\x08/, ending: '.pgn.gz' },
  // The second is a skippable frame, with which lichess's files start.
  { name: 'zstd', signature: /^(?:\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/, ending: '.pgn.zst' },
  { name: 'zip', signature: /^PK(?:\x03\x04|\x05\x06)/, ending: '.zip' },
  { name: 'bzip2', signature: /^BZh[1-9](?:1AY&SY|\x17rE8P)/ },
  { name: 'xz', signature: /^\xfd7zXZ\0/ },
  { name: '7-Zip', signature: /^7z\xbc\xaf/ },
  { name: 'RAR', signature: /^Rar!\x1a\x07/ },
];
/* eslint-enable no-control-regex */

/** In these, a plain letter is one byte and some zeros. */
const WIDE_ENCODINGS = [
  { name: 'utf-32', width: 4, letters: /(?:[\n\r -~]\0\0\0){3}/ },
  { name: 'utf-16', width: 2, letters: /(?:[\n\r -~]\0){3}/ },
];
const NARROW_LETTERS = /[ -~]{8}/;

function headOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, HEAD_BYTES);
}

export function packerOf(firstBytes: Buffer): Packer | undefined {
  const head = headOf(firstBytes);
  return PACKERS.find(({ signature }) => signature.test(head));
}

/** The error message, with advice. `canBeRenamed` is false for a stream or a file inside an archive. */
export function whyPackedIsUnread({ name, ending }: Packer, canBeRenamed: boolean): string {
  if (!ending) return `it is packed with ${name}, which is not read: unpack it first`;
  const advice = canBeRenamed ? `unpack it, or give it a name that ends in ${ending}` : 'unpack it first';
  return `it is packed with ${name}: ${advice}`;
}

/** An error message if a file with no byte order mark looks like UTF-16 or UTF-32. */
export function whyWideIsUnread(firstBytes: Buffer): string | undefined {
  const head = headOf(firstBytes);
  const wide = WIDE_ENCODINGS.find(({ letters }) => letters.test(head));
  if (!wide || NARROW_LETTERS.test(head)) return undefined;
  const encoding = wide.name + (head.search(wide.letters) % wide.width === 0 ? 'le' : 'be');
  return `it looks like ${wide.name.toUpperCase()} with no byte order mark: save it as UTF-8, or give --encoding ${encoding}`;
}
