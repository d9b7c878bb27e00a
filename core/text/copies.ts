/** A part of a string keeps the whole alive, but one that has been joined to another is a copy. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}
