import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Work } from '../../../core/work/work';
import { versionOf } from '../../../node/database/cacheEntry';
import { FileLister, type DatabaseFile } from '../../../node/database/files';
import { indexFiles } from '../../../node/database/indexer';
import { storedFlags } from '../../../node/database/storedFlags';
import { GameTexts } from '../../../node/database/texts';
import { ChangedFile, messageOf } from '../../../node/files/failure';
import { formatOf, isReadOnly } from '../../../node/files/formats';
import type { FileSource, SourceFile } from '../../../workspace/snapshot/fileSource';
import type { Client } from '../lsp/client';
import { clientFiles } from './client';

/** Done sooner than a worker would start. */
const LARGEST_SMALL_JOB = 128 * 1024;

interface DiskFile extends SourceFile {
  readonly onDisk: DatabaseFile;
}

const isOnDisk = (uri: string): boolean => uri.startsWith('file:');
const isDiskFile = (file: SourceFile): file is DiskFile => 'onDisk' in file;

function diskFileOf(onDisk: DatabaseFile): DiskFile {
  const { path, language, size } = onDisk;
  const uri = pathToFileURL(path).href;
  return {
    uri,
    language: language.id,
    version: versionOf(onDisk),
    size,
    isReadOnly: isReadOnly(path),
    isPositionList: formatOf(path)?.isPositionList,
    onDisk,
  };
}

/** Streams files from the disk, whatever their size and whichever editor asks. With no `script`, it starts no worker. */
export function diskFiles(client: Client, script?: string): FileSource {
  const others = clientFiles(client);
  const lister = new FileLister();
  return {
    async list(paths) {
      const uris = await client.folders();
      const folders = uris.filter(isOnDisk).map((uri) => fileURLToPath(uri));
      const further = paths.map((path) =>
        resolve(folders.at(0) ?? homedir(), path.replace(/^~(?=[/\\]|$)/, homedir)),
      );
      const elsewhere = uris.every(isOnDisk) ? { files: [], problems: [] } : await others.list([]);
      const problems = [...elsewhere.problems];
      const found = await lister.list([...folders, ...further], (error) => problems.push(messageOf(error)));
      return {
        files: [...found.map(diskFileOf), ...elsewhere.files.filter(({ uri }) => !isOnDisk(uri))],
        problems,
      };
    },
    async *read(files, options, task) {
      const doSmallJob = <Result>(work: Work<Result>, size: number): Promise<Result> | undefined =>
        size <= LARGEST_SMALL_JOB || !script ? task.run(work) : undefined;
      const local = new Map(files.filter(isDiskFile).map((file) => [file.onDisk, file]));
      for await (const step of indexFiles([...local.keys()], { options, doSmallJob, script })) {
        const file = local.get(step.file);
        if (!file) continue;
        if (step.kind === 'segment') {
          yield { ...step, file };
        } else {
          const problem = step.error ? messageOf(step.error) : undefined;
          yield {
            kind: 'end',
            file,
            problem,
            leftOut: step.leftOut,
            hasChanged: step.error instanceof ChangedFile,
          };
        }
      }
      yield* others.read(
        files.filter((file) => !isDiskFile(file)),
        options,
        task,
      );
    },
    texts: (file) => (isDiskFile(file) ? new GameTexts(file.onDisk) : others.texts(file)),
    flagStore: storedFlags,
    deletedAmong: others.deletedAmong,
  };
}
