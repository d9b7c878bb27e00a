// Decodes bytes to text. The encoding is detected line by line, because people join files that were saved in different
// ones.
import { isAscii, isUtf8 } from 'node:buffer';
import { lineAround } from '../../core/text/lines';

export const UTF_8 = 'utf-8';
/** The PGN standard's Latin-1, with the dashes and quotes that Windows added. */
export const EIGHT_BIT = 'windows-1252';

/** A byte order mark in mid-line starts a file that was appended to one with no final line break. */
const BEFORE_UTF_8_MARK = /(?=\xef\xbb\xbf)/;

const BYTE_ORDER_MARKS: readonly (readonly [string, Buffer])[] = [
  [UTF_8, Buffer.of(0xef, 0xbb, 0xbf)],
  ['utf-32le', Buffer.of(0xff, 0xfe, 0, 0)],
  ['utf-16le', Buffer.of(0xff, 0xfe)],
  ['utf-16be', Buffer.of(0xfe, 0xff)],
];

/** Some bytes of a file, with their encoding and their text. */
export interface Passage {
  readonly text: string;
  readonly bytes: Buffer;
  readonly encoding: string;
}

/** Loaded on demand: its tables are larger than the whole `chess` command, and UTF-8 needs none of them. */
export async function loadIconv(): Promise<typeof import('iconv-lite')> {
  return (await import('iconv-lite')).default;
}

export class Decoder {
  /** Some line was not UTF-8 and no encoding was given, so it was read as Windows-1252. */
  hasGuessed: boolean = false;

  private constructor(
    /** The byte order mark that the file starts with, if any. It is no part of the text. */
    readonly mark: Buffer,
    /** Set if every line has the same encoding. */
    readonly encoding: string | undefined,
    /** The user's encoding. */
    private readonly asked: string | undefined,
    /** As in UTF-16, where even a line break takes several bytes. */
    readonly isWide: boolean,
  ) {}

  static async forFile(firstBytes: Buffer, asked?: string): Promise<Decoder> {
    const [marked, mark = Buffer.alloc(0)] =
      BYTE_ORDER_MARKS.find(([, each]) => each.equals(firstBytes.subarray(0, each.length))) ?? [];
    // A UTF-8 byte order mark describes only the first of several joined files, so lines are still checked one by one.
    const encoding = marked === UTF_8 ? undefined : (marked ?? asked);
    const isWide = encoding !== undefined && (await loadIconv()).encode('\n', encoding).length > 1;
    return new Decoder(mark, encoding, asked, isWide);
  }

  async decode(bytes: Buffer): Promise<Passage[]> {
    if (this.encoding) return [passageOf(await loadIconv(), bytes, this.encoding)];
    if (isUtf8(bytes))
      return [{ text: bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8'), bytes, encoding: UTF_8 }];
    const iconv = await loadIconv();
    const passages: Passage[] = [];
    const characters = bytes.toString('latin1');
    const beyondAscii = /[\x80-\xff]/g;
    const addAscii = (start: number, end?: number): void =>
      void passages.push({
        text: characters.slice(start, end),
        bytes: bytes.subarray(start, end),
        encoding: UTF_8,
      });
    let done = 0;
    for (let found; (found = beyondAscii.exec(characters));) {
      const { start, end } = lineAround(characters, found.index);
      addAscii(done, start);
      for (const part of characters.slice(start, end).split(BEFORE_UTF_8_MARK)) {
        const line = Buffer.from(part, 'latin1');
        passages.push(passageOf(iconv, line, isUtf8(line) ? UTF_8 : (this.asked ?? EIGHT_BIT)));
      }
      beyondAscii.lastIndex = done = end;
    }
    addAscii(done);
    this.hasGuessed ||= passages.some(({ encoding }) => encoding !== UTF_8 && this.asked === undefined);
    return passages;
  }
}

function passageOf(iconv: typeof import('iconv-lite'), bytes: Buffer, encoding: string): Passage {
  return { text: iconv.decode(bytes, encoding, { stripBOM: false }), bytes, encoding };
}

export function textOfPassages(passages: readonly Passage[]): string {
  return passages.map(({ text }) => text).join('');
}
