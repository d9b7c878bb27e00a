// Applies text edits to a file's bytes, so that unchanged text keeps exactly the bytes that it had.
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import type { Edit } from '../../core/text/edits';
import { FILE_START } from '../../core/text/lines';
import { endOf } from './chunks';
import { UTF_8, textOfPassages, type Passage } from './decoder';
import { EXIT, Failure } from './failure';
import type { Source } from './source';

const BEYOND_ASCII = /\P{ASCII}/gu;

export interface Rewritten {
  readonly bytes: Buffer;
  readonly made: readonly Edit[];
  /** Edits that were not made, since the bytes that they keep would then read as other text. */
  readonly skipped: readonly Edit[];
}

/** If so, the bytes can be sliced at text offsets, which keeps even those that the encoding has no character for. */
function hasBytePerCharacter({ text, bytes }: Passage): boolean {
  return text.length === bytes.length;
}

function slicePassage(passage: Passage, start: number, end: number): Passage {
  const { encoding } = passage;
  const text = passage.text.slice(start, end);
  const bytes = hasBytePerCharacter(passage)
    ? passage.bytes.subarray(start, end)
    : iconv.encode(text, encoding);
  return { text, bytes, encoding };
}

function bytesOf(passages: readonly Passage[]): Buffer {
  return Buffer.concat(passages.map(({ bytes }) => bytes));
}

/** Encodes the new text, if a single encoding reproduces all of the old text's bytes. */
function inOneEncoding(old: readonly Passage[], text: string, usual: string): Buffer | undefined {
  const encoding = old.find((passage) => passage.encoding !== usual)?.encoding ?? usual;
  return iconv.encode(textOfPassages(old), encoding).equals(bytesOf(old))
    ? iconv.encode(text, encoding)
    : undefined;
}

/** Encodes each non-ASCII character with the bytes that it had before. Returns undefined if those are ambiguous. */
function characterByCharacter(old: readonly Passage[], text: string): Buffer | undefined {
  // Bytes are held as Latin-1 strings, which are far smaller than buffers.
  const characters = new Map<string, { readonly forms: string[]; used: number }>();
  for (const passage of old) {
    for (const { 0: character, index } of passage.text.matchAll(BEYOND_ASCII)) {
      const entry = characters.get(character) ?? { forms: [], used: 0 };
      entry.forms.push(slicePassage(passage, index, index + character.length).bytes.toString('latin1'));
      characters.set(character, entry);
    }
  }
  const stored = text.replace(BEYOND_ASCII, (character) => {
    const entry = characters.get(character);
    return entry?.forms[entry.used++] ?? '';
  });
  const isInDoubt = [...characters.values()].some(
    ({ forms, used }) => used > 0 && used < forms.length && new Set(forms).size > 1,
  );
  return isInDoubt ? undefined : Buffer.from(stored, 'latin1');
}

/** Must be made before its source is read, and be given all of the source's text, in order. */
export class Rewriter {
  private passages: Passage[] = [];
  /** How far the text has been taken: a passage, and an offset in it. */
  private index = 0;
  private offset = 0;
  private endOfPassages = FILE_START;
  private hasBegun = false;

  constructor(
    private readonly source: Source,
    private readonly verb: string,
  ) {
    source.onPassage = (passage) => this.add(passage);
  }

  /** The next `length` characters of the source, with the edits made. */
  async rewrite(length: number, edits: readonly Edit[]): Promise<Rewritten> {
    const parts = this.hasBegun || !this.source.decoder ? [] : [this.source.decoder.mark];
    const made: Edit[] = [];
    const skipped: Edit[] = [];
    let done = 0;
    for (const edit of edits) {
      parts.push(bytesOf(this.take(edit.start - done)));
      const old = this.take(edit.end - edit.start);
      const bytes = await this.bytesFor(old, edit.text);
      parts.push(bytes ?? bytesOf(old));
      (bytes ? made : skipped).push(edit);
      done = edit.end;
    }
    parts.push(bytesOf(this.take(length - done)));
    this.passages = this.passages.slice(this.index);
    this.index = 0;
    this.hasBegun = true;
    return { bytes: Buffer.concat(parts), made, skipped };
  }

  private async bytesFor(old: readonly Passage[], text: string): Promise<Buffer | undefined> {
    if (old.length > 0 && old.every(({ encoding, bytes }) => encoding === UTF_8 && isUtf8(bytes)))
      return Buffer.from(text);
    const { decoder } = this.source;
    const bytes = inOneEncoding(old, text, decoder?.encoding ?? UTF_8) ?? characterByCharacter(old, text);
    // Wrapping can bring two encodings together on one line.
    return bytes && decoder && textOfPassages(await decoder.decode(bytes)) === text ? bytes : undefined;
  }

  private add(passage: Passage): void {
    const { text, bytes, encoding } = passage;
    const again = hasBytePerCharacter(passage) ? bytes : iconv.encode(text, encoding);
    if (!again.equals(bytes)) {
      const sound = bytes.subarray(
        0,
        bytes.findIndex((byte, i) => byte !== again[i]),
      );
      const { line } = endOf({ text: iconv.decode(sound, encoding), origin: this.endOfPassages });
      const cause = `bytes on that line would not be written back as they are in ${encoding}`;
      throw new Failure(`cannot ${this.verb} ${this.source.name}:${line + 1}: ${cause}`, EXIT.data);
    }
    this.endOfPassages = endOf({ text, origin: this.endOfPassages });
    this.passages.push({ text, bytes: Buffer.from(bytes), encoding });
  }

  private take(length: number): Passage[] {
    const taken: Passage[] = [];
    for (let left = length; left > 0;) {
      const passage = this.passages[this.index];
      const part = slicePassage(passage, this.offset, this.offset + left);
      taken.push(part);
      left -= part.text.length;
      this.offset += part.text.length;
      if (this.offset === passage.text.length) {
        this.index++;
        this.offset = 0;
      }
    }
    return taken;
  }
}
