// Text without its case and accents, and the spellings of a word that count as one.

/** Letters whose stroke or ligature Unicode does not take apart. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
};
const MARKED = new RegExp(`[\\p{M}\\p{Cf}${Object.keys(PLAIN_LETTERS).join('')}]`, 'gu');
const WORD = /[\p{L}\p{N}]+/gu;
/** What is typed for these letters where they cannot be. */
const SPELT_OUT: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa', đ: 'dj' };
const CAN_BE_SPELT_OUT = new RegExp(`[${Object.keys(SPELT_OUT).join('')}]`, 'g');
const BEYOND_ASCII = /[\u0080-\uffff]/;

export function folded(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(MARKED, (letter) => PLAIN_LETTERS[letter] ?? '');
}

/** As `folded`, but `ü` becomes `ue`. */
export function speltOut(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  const composed = text.normalize('NFC').toLowerCase();
  return folded(composed.replace(CAN_BE_SPELT_OUT, (letter) => SPELT_OUT[letter]));
}

/** `mueller` as `muller`, for a folded word. Its last letter stays, since Wang Yue is not Wang Yu. */
export function contracted(word: string): string {
  return word.replace(/(?<=[aou])e(?!$)|(?<=a)a(?!$)/g, '');
}

export function wordsOf(text: string): string[] {
  return folded(text).match(WORD) ?? [];
}

/** How many letters must be added, dropped or changed. */
export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++)
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + Number(a[i] !== b[j])));
    above = row;
  }
  return above[b.length];
}
