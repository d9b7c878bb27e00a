// A text as an array of numbers, which a hot loop reads much faster than a string.

declare class TextEncoder {
  encode(text: string): Uint8Array;
  encodeInto(text: string, into: Uint8Array): { read: number; written: number };
}

/** Zeros after the end, so that a loop may look ahead without asking for the length. */
const PADDING = 8;
/** Stands for every character beyond ASCII. */
const OTHER = 128;
const UTF_8_LEAD = 0xc0;
const LEAD_OF_SURROGATE_PAIR = 0xf0;
/** After so many ASCII characters, a search for the next other one pays. */
const LONG_PLAIN_RUN = 200;
const BEYOND_ASCII = /[\u0080-\uffff]/g;

const encoder = new TextEncoder();
let last = { text: '', codes: new Uint8Array(PADDING) };

/** Most such texts hold only a few accents, so what lies between them is copied whole. */
function narrow(text: string, codes: Uint8Array): void {
  const utf8 = encoder.encode(text);
  let from = 0;
  let to = 0;
  while (to < text.length) {
    BEYOND_ASCII.lastIndex = to;
    const next = BEYOND_ASCII.test(text) ? BEYOND_ASCII.lastIndex - 1 : text.length;
    codes.set(utf8.subarray(from, from + next - to), to);
    from += next - to;
    to = next;
    for (let plain = 0; from < utf8.length && plain < LONG_PLAIN_RUN; from++) {
      const byte = utf8[from];
      plain = byte < OTHER ? plain + 1 : 0;
      if (byte < OTHER) codes[to++] = byte;
      if (byte >= UTF_8_LEAD) codes[to++] = OTHER;
      if (byte >= LEAD_OF_SURROGATE_PAIR) codes[to++] = OTHER;
    }
  }
}

/** One byte for each UTF-16 unit, so offsets hold. Not to be changed: the last text's is kept for the next call. */
export function codesOf(text: string): Uint8Array {
  if (text === last.text) {
    // Keep this string object: comparing it with itself is instant, while an equal copy is compared in full.
    last.text = text;
    return last.codes;
  }
  const codes = new Uint8Array(text.length + PADDING);
  const { read, written } = encoder.encodeInto(text, codes.subarray(0, text.length));
  if (read !== text.length || written !== read) narrow(text, codes);
  last = { text, codes };
  return codes;
}

/** 1 for each code whose character the pattern matches. */
export function tableOf(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
}
