// One version of a file, read whole, with what is needed to write its lines back as they were.
import { isAscii, isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { Decoder, EIGHT_BIT, UTF_8, textOfPassages, type Passage } from '../files/decoder';
import { unreadable } from '../files/failure';
import { packerOf, whyWideIsUnread } from '../files/signatures';

export interface Version {
  readonly text: string;
  /** The byte order mark, which is no part of the text. */
  readonly mark: Buffer;
  /** That of most of its lines beyond ASCII. Nothing if it has no such line, and no mark. */
  readonly encoding?: string;
  /** Even a line break takes several bytes. */
  readonly isWide: boolean;
  /** Some line was read as Windows-1252, only because it is not UTF-8. */
  readonly isGuessed: boolean;
  readonly passages: readonly Passage[];
}

/** Git's name for a side that has no such file, on Windows too. */
const NO_FILE = '/dev/null';

export function readBytes(path: string): Buffer {
  try {
    return path === NO_FILE ? Buffer.alloc(0) : readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function isBeyondAscii(text: string): boolean {
  return /\P{ASCII}/u.test(text);
}

/** Windows-1252 has no letter for five bytes, which other encodings use. As control characters they can be written back. */
function withEveryByte(passage: Passage): Passage {
  if (passage.encoding !== EIGHT_BIT) return passage;
  const text = passage.text.replace(/\ufffd/g, (_, at: number) => String.fromCharCode(passage.bytes[at]));
  return { ...passage, text };
}

function usualEncoding(passages: readonly Passage[]): string | undefined {
  const other = passages.filter(({ encoding }) => encoding !== UTF_8);
  const inUtf8 = passages.filter(
    ({ encoding, text, bytes }) => encoding === UTF_8 && text.length < bytes.length,
  );
  return inUtf8.length > other.length ? UTF_8 : other.at(0)?.encoding;
}

/** The version, or why its bytes are no text. */
export async function decodeVersion(bytes: Buffer, asked?: string): Promise<Version | string> {
  // The asked encoding is that of the versions which are not UTF-8, since a side may have converted the file.
  const isConverted = isUtf8(bytes) && !isAscii(bytes) && !bytes.includes(0);
  const decoder = await Decoder.forFile(bytes, isConverted ? undefined : asked);
  const { mark, isWide } = decoder;
  const packer = packerOf(bytes);
  const cause = packer
    ? `it is packed with ${packer.name}: unpack it first`
    : !isWide && whyWideIsUnread(bytes);
  if (cause) return cause;
  const passages = (await decoder.decode(bytes.subarray(mark.length))).map(withEveryByte);
  const encoding = usualEncoding(passages) ?? (mark.length > 0 ? UTF_8 : undefined);
  return { text: textOfPassages(passages), mark, encoding, isWide, isGuessed: decoder.hasGuessed, passages };
}
