import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { indexGames, type IndexJob } from '../../../core/database/indexing';
import type { TableData } from '../../../core/database/table';
import { FileLister, type DatabaseFile } from '../../../node/database/files';
import { indexFiles } from '../../../node/database/indexer';
import { GameTexts } from '../../../node/database/texts';
import { isArchive } from '../../../node/files/archiveNames';
import { ChangedFile, messageOf } from '../../../node/files/failure';
import type { Session } from '../session';
import { inBackground } from '../slices';
import { clientShelf } from './client';
import type { Shelf, ShelfFile } from './shelf';

/** Done sooner than a worker would start. */
const LARGEST_SMALL_JOB = 128 * 1024;

interface DiskFile extends ShelfFile {
  readonly onDisk: DatabaseFile;
}

const isOnDisk = (uri: string): boolean => uri.startsWith('file:');
const isDiskFile = (file: ShelfFile): file is DiskFile => 'onDisk' in file;

function doSmallJob(job: IndexJob): Promise<TableData> | undefined {
  const length = job.texts.reduce((sum, text) => sum + text.length, 0);
  return length <= LARGEST_SMALL_JOB ? inBackground(indexGames(job)) : undefined;
}

function diskFileOf(onDisk: DatabaseFile): DiskFile {
  const { path, language, stamp, size } = onDisk;
  const uri = pathToFileURL(path).href;
  return { uri, language: language.id, version: stamp?.version, size, isArchive: isArchive(path), onDisk };
}

/** Streams files from the disk, whatever their size and whichever editor asks. */
export function diskShelf(session: Session): Shelf {
  const client = clientShelf(session);
  const lister = new FileLister();
  return {
    async list(paths) {
      const uris = await session.folders();
      const folders = uris.filter(isOnDisk).map((uri) => fileURLToPath(uri));
      const further = paths.map((path) =>
        resolve(folders.at(0) ?? homedir(), path.replace(/^~(?=[/\\]|$)/, homedir)),
      );
      const elsewhere = uris.every(isOnDisk) ? { files: [], problems: [] } : await client.list([]);
      const problems = [...elsewhere.problems];
      const found = await lister.list([...folders, ...further], (error) => problems.push(messageOf(error)));
      return {
        files: [...found.map(diskFileOf), ...elsewhere.files.filter(({ uri }) => !isOnDisk(uri))],
        problems,
      };
    },
    async *read(files, options) {
      const local = new Map(files.filter(isDiskFile).map((file) => [file.onDisk, file]));
      for await (const step of indexFiles([...local.keys()], { options, doSmallJob, script: 'server.js' })) {
        const file = local.get(step.file);
        const problem = !step.run && step.error ? messageOf(step.error) : undefined;
        const hasChanged = !step.run && step.error instanceof ChangedFile;
        if (file) yield { file, run: step.run, share: step.share, problem, hasChanged };
      }
      yield* client.read(
        files.filter((file) => !isDiskFile(file)),
        options,
      );
    },
    texts: (file) => (isDiskFile(file) ? new GameTexts(file.onDisk) : client.texts(file)),
  };
}
