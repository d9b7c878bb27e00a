// The edits of a rename, file by file. A file that an edit could harm is left out, with the reason.
import type { CancellationToken, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { renameIn, type Renaming } from '../../../core/database/rename/renaming';
import { textOf } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import type { Part } from '../database/database';
import { LARGEST_OPENED, TextReader, locatorFor, type Hit } from '../database/games';
import { needsLeaveToEdit } from '../features/undecodedText';
import type { Session } from '../session';
import { backgroundPacer } from '../slices';

interface Change extends TextEdit {
  readonly oldText: string;
}

/** For what can be told without reading the file. */
export function whyNotEditable({ documents }: Session, { uri, file }: Part): string | undefined {
  if (file?.isArchive) return t('it is an archive');
  if (file && file.size > LARGEST_OPENED)
    return t('it is over {0} MB and not open', LARGEST_OPENED / 2 ** 20);
  const document = documents.get(uri);
  return document && needsLeaveToEdit(document) ? misread() : undefined;
}

function misread(): string {
  return t('the editor reads it in another encoding than its own');
}

/** VS Code saves a renamed file by itself, as it has decoded it. */
async function whyHarmful(
  session: Session,
  { uri }: Part,
  changes: readonly Change[],
): Promise<string | undefined> {
  if (!session.options.preview) return undefined;
  const { text, isMixed } = await session.ask('scoresheet/openToEdit', { uri });
  if (isMixed) return t('it mixes two encodings');
  const shown = TextDocument.create(uri, 'pgn', 0, text);
  return changes.every(({ range, oldText }) => shown.getText(range) === oldText) ? undefined : misread();
}

/** The games are all of one file, in order. Gives the edits, or why there are none. */
export async function editsOfFile(
  session: Session,
  renaming: Renaming,
  hits: readonly Hit[],
  token: CancellationToken,
): Promise<TextEdit[] | string> {
  const [reader, pause] = [new TextReader(session.database.shelf), backgroundPacer(token)];
  const changes: Change[] = [];
  try {
    for (const hit of hits) {
      const text = await reader.textOf(hit);
      const locate = locatorFor(session, hit, text);
      for (const edit of renameIn(renaming, hit.part.language, text))
        changes.push({ range: locate(edit).range, newText: edit.text, oldText: textOf(text, edit) });
      await pause();
    }
  } finally {
    await reader.close();
  }
  const harm = await whyHarmful(session, hits[0].part, changes);
  return harm ?? changes.map(({ range, newText }) => ({ range, newText }));
}
