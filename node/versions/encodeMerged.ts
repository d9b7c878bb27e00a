// Gives a merged text the bytes that its lines had, and its new lines the file's encoding.
import { isUtf8 } from 'node:buffer';
import { splitLines } from '../../core/versions/conflicts';
import { countShared, mapThree, sideThatHolds, type Three } from '../../core/versions/lists';
import { EIGHT_BIT, UTF_8, loadIconv } from '../files/decoder';
import { isBeyondAscii, type Version } from './version';

const BEYOND_ASCII_LINES = /(?<![^\r\n])[^\r\n\u0080-\uffff]*[\u0080-\uffff][^\r\n]*/g;
const UNDEFINED_IN_1252 = /[\x81\x8d\x8f\x90\x9d]/g;

type Iconv = Awaited<ReturnType<typeof loadIconv>>;

/** Nothing if the encoding lacks one of its letters. */
function encodeExactly(iconv: Iconv, text: string, encoding: string): Buffer | undefined {
  const bytes = iconv.encode(text, encoding);
  const spare = encoding === EIGHT_BIT ? [...text.matchAll(UNDEFINED_IN_1252)] : [];
  for (const { 0: character, index } of spare) bytes[index] = character.charCodeAt(0);
  const expected = spare.length > 0 ? text.replace(UNDEFINED_IN_1252, '\ufffd') : text;
  return iconv.decode(bytes, encoding, { stripBOM: false }) === expected ? bytes : undefined;
}

/** The encodings of a file's lines beyond ASCII, by their text. One text may stand there in several. */
function encodingsByLine({ passages }: Version): Map<string, string[]> {
  const byLine = new Map<string, string[]>();
  for (const { text, encoding } of passages)
    for (const line of text.match(BEYOND_ASCII_LINES) ?? [])
      if (!byLine.get(line)?.push(encoding)) byLine.set(line, [encoding]);
  return byLine;
}

function lettersOf({ text }: Version): Set<string> {
  return new Set(text.match(/\P{ASCII}/gu));
}

/**
 * A side may have saved in Unicode a file that was not Windows-1252, as we guess, but another 8-bit encoding. Its
 * letters are then not the base's, and the other side's new ones would come out wrong beside them.
 */
export function isGuessContradicted({ ours, base, theirs }: Three<Version>): boolean {
  const converted = [ours, theirs].filter(({ isGuessed, encoding }) => !isGuessed && encoding !== undefined);
  if (!base.isGuessed || converted.length !== 1) return false;
  const [old, now] = [base, converted[0]].map(lettersOf);
  return countShared(old, now) < Math.min(old.size, now.size) / 2;
}

/** Whether its text gives its bytes back. */
export async function isWritable({ passages }: Version): Promise<boolean> {
  const inDoubt = passages.filter(
    ({ encoding, bytes }) => encoding !== EIGHT_BIT && !(encoding === UTF_8 && isUtf8(bytes)),
  );
  const iconv = inDoubt.length > 0 ? await loadIconv() : undefined;
  return inDoubt.every(({ text, encoding, bytes }) => iconv?.encode(text, encoding).equals(bytes));
}

/** The encoding and the byte order mark are merged as any value is: a side that changed one has its way. */
export async function encodeMerged(text: string, versions: Three<Version>): Promise<Buffer> {
  const { ours, base, theirs } = versions;
  const encodings = {
    ours: ours.encoding ?? base.encoding,
    base: base.encoding,
    theirs: theirs.encoding ?? base.encoding,
  };
  const side = sideThatHolds(encodings) ?? 'ours';
  const [model, other] = side === 'ours' ? [ours, theirs] : [theirs, ours];
  // A side that took the last accent out of a file did not change its encoding, but one that left UTF-16 did.
  const leftWide = base.isWide ? [ours, theirs].find(({ isWide }) => !isWide) : undefined;
  const encoding = leftWide ? (leftWide.encoding ?? UTF_8) : (encodings[side] ?? UTF_8);
  const marks = mapThree(versions, ({ mark }) => mark.toString('hex'));
  const marked = versions[sideThatHolds(marks) ?? side];
  const mark = marked.encoding === encoding ? marked.mark : (leftWide ?? model).mark;
  const isAllUtf8 = [ours, theirs].every(({ passages }) => passages.every((each) => each.encoding === UTF_8));
  if (encoding === UTF_8 && isAllUtf8) return Buffer.concat([mark, Buffer.from(text)]);
  const iconv = await loadIconv();
  if (model.isWide && !leftWide) return Buffer.concat([mark, iconv.encode(text, encoding)]);
  const known = encodingsByLine(leftWide ?? model);
  const knownToOther = encodings.ours === encodings.theirs ? encodingsByLine(other) : undefined;
  const encodeLine = (line: string): Buffer => {
    const words = line.replace(/[\r\n]+$/, '');
    const own = known.get(words)?.shift() ?? knownToOther?.get(words)?.at(0) ?? encoding;
    // Each line's encoding is told apart when it is read, so UTF-8 can hold what the file's own cannot.
    return encodeExactly(iconv, line, own) ?? Buffer.from(line);
  };
  const lines = splitLines(text).map((line) =>
    isBeyondAscii(line) ? encodeLine(line).toString('latin1') : line,
  );
  return Buffer.concat([mark, Buffer.from(lines.join(''), 'latin1')]);
}
