// Text from a file must never act as a control sequence, or hide, where it is shown.
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const INVISIBLE = /[^ \P{Z}]|[\p{C}\p{M}\p{Default_Ignorable_Code_Point}]/gu;
const NOT_IN_MARKUP = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };
const LONGEST_QUOTE = 40;

function escaped(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, '0');
  return SHORT_ESCAPES[character] ?? (hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`);
}

/** Control and formatting characters as escapes. */
export function printable(text: string): string {
  return text.replace(UNSAFE, escaped);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** A piece of the user's text for a message: short, in quotes, every character visible. */
export function quoted(text: string): string {
  return `'${shortened(text, LONGEST_QUOTE).replace(INVISIBLE, escaped)}'`;
}

/** A page may be printed to a terminal, and SVG allows no control character, so those are made visible. */
export function escapeHtml(text: string): string {
  return text
    .replace(NOT_IN_MARKUP, escaped)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Whatever could start a link, an image, HTML, emphasis, a list or a heading. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<>&~|$@]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/^(\s*\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/^\s*([-+#=])/, '\\$1');
}

/** JSON leaves DEL and the C1 controls raw, and a terminal may obey them. */
export function json(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}
