// The edits of a rename, file by file. A file that an edit could harm is left out, with the reason.
import type { TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { renameIn, type Renaming } from '../../../core/database/rename/renaming';
import { textOf } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';
import { LARGEST_OPENED, locatorFor, type WorkspaceGame } from '../database/games';
import type { Client } from '../lsp/client';
import type { Context } from '../lsp/server';
import { needsLeaveToEdit } from '../problems/undecodedText';

interface NameEdit extends TextEdit {
  readonly oldText: string;
}

/** For what can be told without reading the file. */
export function whyNotEditable({ uri, file }: FileSegment, context: Context): string | undefined {
  if (file?.isReadOnly) return t('it is an archive, or not PGN');
  if (file && file.size > LARGEST_OPENED)
    return t('it is over {0} MB and not open', LARGEST_OPENED / 2 ** 20);
  const document = context.snapshot.documents.get(uri);
  return document && needsLeaveToEdit(document, context) ? misread() : undefined;
}

function misread(): string {
  return t('the editor reads it in another encoding than its own');
}

/** VS Code saves a renamed file by itself, as it has decoded it. */
async function whyHarmful(
  client: Client,
  { uri }: FileSegment,
  changes: readonly NameEdit[],
): Promise<string | undefined> {
  if (!client.isOurs) return undefined;
  const { text, isMixed } = await client.ask('scoresheet/openToEdit', { uri });
  if (isMixed) return t('it mixes two encodings');
  const shown = TextDocument.create(uri, 'pgn', 0, text);
  return changes.every(({ range, oldText }) => shown.getText(range) === oldText) ? undefined : misread();
}

/** The games are all of one file, in order. Gives the edits, or why there are none. */
export async function editsOfFile(
  renaming: Renaming,
  hits: readonly WorkspaceGame[],
  database: WorkspaceDatabase,
  { client, task }: Context,
): Promise<TextEdit[] | string> {
  const reader = database.texts();
  const changes: NameEdit[] = [];
  try {
    for (const hit of hits) {
      const text = await reader.textOf(hit);
      const locate = locatorFor(client, hit, text);
      for (const edit of renameIn(renaming, hit.segment.language, text))
        changes.push({ range: locate(edit).range, newText: edit.text, oldText: textOf(text, edit) });
      await task.pause();
    }
  } finally {
    await reader.close();
  }
  const harm = await whyHarmful(client, hits[0].segment, changes);
  return harm ?? changes.map(({ range, newText }) => ({ range, newText }));
}
