// Other spellings of a name may be other people, so the user chooses which of them change.
import { isSpellingOf, type NameInTag } from '../../../core/database/rename/renaming';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import type { Work } from '../../../core/work/work';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';
import type { Client } from '../lsp/client';
import type { NameSpelling } from '../protocol';
import type { MoveFileNames } from './moveFiles';

const MOST_NAMED = 8;

/** The most used first. */
export function* otherSpellings(
  segments: readonly FileSegment[],
  moveFiles: MoveFileNames,
  name: NameInTag,
): Work<NameSpelling[]> {
  const uses = new Map<string, number>();
  const add = (value: string, games: number): unknown => uses.set(value, games + (uses.get(value) ?? 0));
  for (const segment of segments) {
    for (const [value, games] of segment.table.usesOf(name.tags)) add(value, games);
    for (const value of moveFiles.get(segment)?.flat() ?? []) add(value, 1);
    yield;
  }
  const found: NameSpelling[] = [];
  for (const [value, games] of uses) {
    if (value !== name.value && isSpellingOf(name, value)) found.push({ value, games });
    yield;
  }
  return found.sort((a, b) => b.games - a.games);
}

/** Nothing if the user gives the rename up. */
export async function chooseSpellings(
  client: Client,
  spellings: readonly NameSpelling[],
  newName: string,
): Promise<readonly string[] | null> {
  if (spellings.length === 0) return [];
  if (client.isOurs) return client.ask('scoresheet/chooseSpellings', { spellings, newName });
  const named = spellings.slice(0, MOST_NAMED).map(({ value }) => quoted(value));
  client.tell('information', t('These may be other spellings, and were left: {0}', named.join(', ')));
  return [];
}
