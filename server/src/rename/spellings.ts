// Other spellings of a name may be other people, so the user chooses which of them change.
import type { CancellationToken } from 'vscode-languageserver';
import { isSpellingOf, type NameInTag } from '../../../core/database/rename/renaming';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import type { Part } from '../database/database';
import type { Spelling } from '../protocol';
import type { Session } from '../session';
import { backgroundPacer } from '../slices';
import type { MoveFileNames } from './moveFiles';

const MOST_NAMED = 8;

/** The most used first. */
export async function otherSpellings(
  parts: readonly Part[],
  moveFiles: MoveFileNames,
  name: NameInTag,
  token: CancellationToken,
): Promise<Spelling[]> {
  const [uses, pause] = [new Map<string, number>(), backgroundPacer(token)];
  const add = (value: string, games: number): unknown => uses.set(value, games + (uses.get(value) ?? 0));
  for (const part of parts) {
    for (const [value, games] of part.table.usesOf(name.tags)) add(value, games);
    for (const value of moveFiles.get(part)?.flat() ?? []) add(value, 1);
    await pause();
  }
  const found: Spelling[] = [];
  for (const [value, games] of uses) {
    if (value !== name.value && isSpellingOf(name, value)) found.push({ value, games });
    await pause();
  }
  return found.sort((a, b) => b.games - a.games);
}

/** Nothing if the user gives the rename up. */
export async function chooseSpellings(
  session: Session,
  spellings: readonly Spelling[],
  newName: string,
): Promise<readonly string[] | null> {
  if (spellings.length === 0) return [];
  if (session.options.preview) return session.ask('scoresheet/chooseSpellings', { spellings, newName });
  const named = spellings.slice(0, MOST_NAMED).map(({ value }) => quoted(value));
  session.tell('information', t('These may be other spellings, and were left: {0}', named.join(', ')));
  return [];
}
