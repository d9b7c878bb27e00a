// Names for files, made from any text, that work on Linux, macOS and Windows.

/** Well under the 255 that file systems allow, as Windows also limits the whole path. */
const MOST_BYTES = 120;
/** What some system forbids, and what cannot be seen or turns the text around. */
const UNSAFE = /[<>:"/\\|?*\p{C}\p{Zl}\p{Zp}]/gu;
/** Windows takes these for devices, whatever extension follows. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** A dot in front hides a file, a dash looks like an option, and Windows drops dots and spaces at the end. */
function trimmed(name: string): string {
  return name.replace(/^[\s.~-]+/, '').replace(/[\s.]+$/, '');
}

function shortened(name: string): string {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MOST_BYTES));
  return name.slice(0, read);
}

/** The same for names that some file system takes for one: they differ only in case, or in how accents are encoded. */
export function nameKey(name: string): string {
  return name.normalize('NFKD').toLowerCase().toUpperCase().normalize('NFKD');
}

/** A different name for each text. A name that an earlier text has taken gets a number. */
export function safeNames(texts: readonly string[], extension: string): string[] {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return texts.map((text) => {
    const safe = trimmed(shortened(text.normalize('NFC').replace(UNSAFE, '_')));
    const stem = safe.replace(DEVICE, '$1_') || '_';
    let number = lastNumbers.get(nameKey(stem)) ?? 1;
    let name = stem;
    while (taken.has(nameKey(name))) name = `${stem} (${++number})`;
    lastNumbers.set(nameKey(stem), number);
    taken.add(nameKey(name));
    return name + extension;
  });
}
