import type { ChessOptions } from '../../../core/chess/steps/language';
import { chessLanguageWithId, indexGames } from '../../../core/database/indexing';
import { segmentAfter, spanOf, type IndexSegment } from '../../../core/database/segment';
import { GameTable } from '../../../core/database/table';
import { sectionStarts, sliceAt } from '../../../core/language/splitting';
import { languageOfPath } from '../../../core/languages';
import { t } from '../../../core/text/l10n';
import type { Task } from '../../../workspace/scheduling/task';
import type { FileSource, ReadingStep, SourceFile } from '../../../workspace/snapshot/fileSource';
import { uriName } from '../../../workspace/snapshot/uris';
import type { Client } from '../lsp/client';

const GAMES_PER_TABLE = 2000;

/** The files as our own client sees them: the only way into a virtual workspace, or from a web worker. */
export function clientFiles(client: Client): FileSource {
  async function* segmentsOf(
    file: SourceFile,
    options: ChessOptions,
    task: Task,
  ): AsyncGenerator<ReadingStep> {
    const { uri, language } = file;
    const text = await client.ask('scoresheet/readFile', { uri });
    const games = sliceAt(
      text,
      sectionStarts(chessLanguageWithId(language), text, () => false),
    );
    let segment: IndexSegment | undefined;
    for (let at = 0; at < games.length; at += GAMES_PER_TABLE) {
      const texts = [games.slice(at, at + GAMES_PER_TABLE).join('')];
      segment = segmentAfter(
        segment,
        new GameTable(await task.run(indexGames({ language, options, texts }))),
      );
      yield { kind: 'segment', file, segment, share: Math.min(1, (at + GAMES_PER_TABLE) / games.length) };
    }
  }

  return {
    async list(paths) {
      const files: SourceFile[] = [];
      const unread = [...paths];
      const versions = client.isOurs ? await client.ask('scoresheet/fileVersions', {}) : [];
      for (const { uri, version, size = 0 } of versions ?? []) {
        const language = languageOfPath(uri)?.id;
        if (language) files.push({ uri, version, size, language, isReadOnly: false });
        else if (!uri.startsWith('file:')) unread.push(uriName(uri));
      }
      const cause = t(
        'Archives and further paths need a disk, so these are left out: {0}',
        unread.join(', '),
      );
      return { files, problems: unread.length > 0 ? [cause] : [] };
    },
    async *read(files, options, task) {
      for (const file of files) {
        try {
          yield* segmentsOf(file, options, task);
          yield { kind: 'end', file };
        } catch (error) {
          yield {
            kind: 'end',
            file,
            problem: t('{0} cannot be read: {1}', uriName(file.uri), String(error)),
          };
        }
      }
    },
    texts({ uri }) {
      let text: string | undefined;
      return {
        async textOf(segment, game) {
          const { start, end } = spanOf(segment, game);
          return (text ??= await client.ask('scoresheet/readFile', { uri })).slice(start, end);
        },
        close: async () => undefined,
      };
    },
    async deletedAmong(uris) {
      if (!client.isOurs || uris.length === 0) return [];
      return (await client.ask('scoresheet/deletedFiles', { uris }).catch(() => null)) ?? [];
    },
  };
}
