// What a file's bytes say about its encoding. Encodings have VS Code's names.
const LINE_FEED = 10;
const QUESTION_MARK = 63;
const NOT_IN_WINDOWS_1252: readonly number[] = [0x81, 0x8d, 0x8f, 0x90, 0x9d];
const UTF_16_MARKS: readonly string[] = ['255,254', '254,255'];
/** A whole file may be longer than a string can be. */
const SLICE_BYTES = 2 ** 24;

export function isUtf8(bytes: Uint8Array): boolean {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      decoder.decode(bytes.subarray(at, at + SLICE_BYTES), { stream: at + SLICE_BYTES < bytes.length });
    return true;
  } catch {
    return false;
  }
}

export function isUtf16(bytes: Uint8Array): boolean {
  return UTF_16_MARKS.includes(bytes.subarray(0, 2).join());
}

/** The PGN standard's encoding, in a form that has a letter for each of these bytes. */
export function westernEncoding(bytes: Uint8Array): string {
  return NOT_IN_WINDOWS_1252.some((byte) => bytes.includes(byte)) ? 'iso88591' : 'windows1252';
}

function linesOf(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0, end; start <= bytes.length; start = end + 1) {
    end = bytes.indexOf(LINE_FEED, start);
    if (end < 0) end = bytes.length;
    lines.push(bytes.subarray(start, end));
  }
  return lines;
}

function isUtf8Line(line: Uint8Array): boolean {
  return line.some((byte) => byte > 0x7f) && isUtf8(line);
}

/** Whether some line has letters beyond ASCII in UTF-8. Files that were saved in different ways get joined. */
export function hasUtf8Line(bytes: Uint8Array): boolean {
  return linesOf(bytes).some(isUtf8Line);
}

/**
 * Decodes anew the lines of a text that are really UTF-8, as the commands read them. `bytes` are the text in its
 * 8-bit encoding, with a `?` for each letter that this lacks.
 */
export function withUtf8LinesDecoded(text: string, bytes: Uint8Array): string {
  const lines = linesOf(bytes);
  const decoder = new TextDecoder();
  const decode = (line: string, number: number): string => {
    const encoded = lines.at(number);
    if (encoded?.length !== line.length || !isUtf8Line(encoded)) return line;
    const lacking = line.split('').filter((_, at) => encoded[at] === QUESTION_MARK);
    let next = 0;
    return decoder.decode(encoded).replace(/\?/g, () => lacking[next++]);
  };
  return text.split('\n').map(decode).join('\n');
}
