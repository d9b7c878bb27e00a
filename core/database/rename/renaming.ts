// The change of a player, an event or a site: which games it reaches, and what it writes in each.
import { readKept } from '../../chess/convert/keptComments';
import { gameTexts } from '../../chess/pgn/syntax/games';
import { readTag, valueSpan, writeTag, writeValue } from '../../chess/pgn/syntax/tags';
import type { Tag } from '../../chess/pgn/syntax/token';
import { isNobody, isUnknown } from '../../chess/pgn/tags/unknown';
import type { Refusal } from '../../language/contract';
import { replacement, type Edit, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import type { GameTable } from '../table';
import { mayBeOnePlayer, mayBeOneTitle } from './spellings';

/** The standard's limit for a tag's value. */
const LONGEST_NAME = 255;
const PLAYER_TAGS = ['white', 'black'];
const KINDS = [PLAYER_TAGS, ['event'], ['site']];

export interface NameInTag {
  /** The tags in which the name is renamed, in lower case: White and Black go together. */
  readonly tags: readonly string[];
  readonly value: string;
  readonly span: Span;
}

/** A move file keeps each in a comment, as `// [White "Morphy"]`. */
function tagsOfMoveFile(text: string): Tag[] {
  return [...text.matchAll(/^([ \t]*\/\/[ \t]*)(\[.*)/gm)].flatMap(({ 1: lead, 2: words, index }) => {
    const tag = readKept(words.trim()).kind === 'tag' ? readTag(words.trim(), 0) : undefined;
    const start = index + lead.length;
    return tag ? { ...tag, start, end: start + tag.end } : [];
  });
}

function tagsIn(language: string, text: string): Tag[] {
  if (language === 'chess') return tagsOfMoveFile(text);
  return language === 'pgn' ? [...gameTexts(text)].flatMap(({ tags }) => tags) : [];
}

/** The values of these tags. For a move file, whose tags are in no index. */
export function valuesInMoveFile(tags: readonly string[], text: string): string[] {
  return tagsOfMoveFile(text)
    .filter(({ name }) => tags.includes(name.toLowerCase()))
    .map(({ value }) => value);
}

export function nameAt(language: string, text: string, offset: number): NameInTag | Refusal {
  const tag = tagsIn(language, text).findLast(({ start, end }) => start <= offset && offset <= end);
  const tags = tag && KINDS.find((kind) => kind.includes(tag.name.toLowerCase()));
  if (!tag || !tags) return { refusal: t('Rename works on a White, Black, Event or Site tag') };
  const { value } = tag;
  if (tags === PLAYER_TAGS ? isNobody(value) : isUnknown(value))
    return { refusal: t('{0} stands for any unknown name. Type over it in this game alone', quoted(value)) };
  if (value.length > LONGEST_NAME) return tooLong();
  return { tags, value, span: valueSpan(text, tag) };
}

function tooLong(): Refusal {
  return { refusal: t('A name has at most {0} characters', LONGEST_NAME) };
}

export function readNewName(typed: string): string | Refusal {
  const name = typed.trim();
  if (name === '' || /\p{Cc}/u.test(name)) return { refusal: t('A name is one line of text') };
  return name.length > LONGEST_NAME ? tooLong() : name;
}

export function isSpellingOf({ tags, value }: NameInTag, other: string): boolean {
  return (
    other.length <= LONGEST_NAME && (tags === PLAYER_TAGS ? mayBeOnePlayer : mayBeOneTitle)(value, other)
  );
}

export interface Renaming {
  readonly tags: readonly string[];
  readonly spellings: ReadonlySet<string>;
  readonly newName: string;
}

export function gamesToRename({ tags, spellings }: Renaming, table: GameTable): number[] {
  const columns = tags.map((name) => table.tagColumn(name));
  return Array.from({ length: table.count }, (_, game) => game).filter((game) =>
    columns.some((column) => spellings.has(table.textOf(column[game]))),
  );
}

export function renameIn({ tags, spellings, newName }: Renaming, language: string, text: string): Edit[] {
  return tagsIn(language, text)
    .filter(({ name, value }) => tags.includes(name.toLowerCase()) && spellings.has(value))
    .map((tag) =>
      replacement(valueSpan(text, tag), tag.isStandard ? writeValue(newName) : writeTag(tag.name, newName)),
    );
}
