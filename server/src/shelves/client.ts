import { sectionStarts, sliceAt } from '../../../core/language/splitting';
import { chessLanguageWithId, indexGames } from '../../../core/database/indexing';
import { segmentAfter, spanOf, type IndexSegment } from '../../../core/database/segment';
import { GameTable } from '../../../core/database/table';
import { languageOfPath } from '../../../core/languages';
import { t } from '../../../core/text/l10n';
import { uriName } from '../database/uris';
import type { FileVersion } from '../protocol';
import type { Session } from '../session';
import { inBackground } from '../slices';
import type { Shelf, ShelfFile } from './shelf';

const GAMES_PER_TABLE = 2000;

/** The files as our own client sees them: the only way into a virtual workspace, or from a web worker. */
export function clientShelf(session: Session): Shelf {
  /** A client need not know versions. */
  async function versions(): Promise<FileVersion[]> {
    if (!session.options.preview) return [];
    const known = await session.ask('scoresheet/fileVersions', {}).catch(() => null);
    return known ?? ((await session.ask('scoresheet/listFiles', {})) ?? []).map((uri) => ({ uri }));
  }

  return {
    async list(paths) {
      const files: ShelfFile[] = [];
      const unread = [...paths];
      for (const { uri, version, size = 0 } of await versions()) {
        const language = languageOfPath(uri)?.id;
        if (language) files.push({ uri, version, size, language, isArchive: false });
        else if (!uri.startsWith('file:')) unread.push(uriName(uri));
      }
      const cause = t(
        'Archives and further paths need a disk, so these are left out: {0}',
        unread.join(', '),
      );
      return { files, problems: unread.length > 0 ? [cause] : [] };
    },
    async *read(files, options) {
      for (const file of files) {
        const { uri, language } = file;
        try {
          const text = await session.ask('scoresheet/readFile', { uri });
          const games = sliceAt(
            text,
            sectionStarts(chessLanguageWithId(language), text, () => false),
          );
          let run: IndexSegment | undefined;
          for (let at = 0; at < games.length; at += GAMES_PER_TABLE) {
            const texts = [games.slice(at, at + GAMES_PER_TABLE).join('')];
            run = segmentAfter(
              run,
              new GameTable(await inBackground(indexGames({ language, options, texts }))),
            );
            yield { file, run, share: Math.min(1, (at + GAMES_PER_TABLE) / games.length) };
          }
          yield { file };
        } catch (error) {
          yield { file, problem: t('{0} cannot be read: {1}', uriName(uri), String(error)) };
        }
      }
    },
    texts({ uri }) {
      let text: string | undefined;
      return {
        async textOf(run, game) {
          const { start, end } = spanOf(run, game);
          return (text ??= await session.ask('scoresheet/readFile', { uri })).slice(start, end);
        },
        close: async () => undefined,
      };
    },
  };
}
