// Lets the server search a workspace that is not on a disk.
import * as vscode from 'vscode';
import type { FileVersion } from '../../server/src/protocol';
import type { Connection } from './connection';
import { readText } from './encoding/reading';
import { GAME_FILE, OTHER_FORMAT_FILE } from './languages';

async function filesUnder(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const files: vscode.Uri[] = [];
  for (const [name, type] of await vscode.workspace.fs.readDirectory(folder).then(undefined, () => [])) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    const uri = vscode.Uri.joinPath(folder, name);
    if (type === vscode.FileType.Directory) files.push(...(await filesUnder(uri)));
    else if (GAME_FILE.test(name) || OTHER_FORMAT_FILE.test(name)) files.push(uri);
  }
  return files;
}

/** Walks the folders itself, since not every virtual file system can be searched. */
async function gameFiles(): Promise<vscode.Uri[]> {
  return (
    await Promise.all(vscode.workspace.workspaceFolders?.map(({ uri }) => filesUnder(uri)) ?? [])
  ).flat();
}

/** A walk may go over a network, so its result is kept until the editor reports a change. */
class FileVersionCache implements vscode.Disposable {
  private known?: Promise<FileVersion[]>;
  private watches?: vscode.Disposable;
  /** By address, since some file systems keep no dates. */
  private readonly changes = new Map<string, number>();

  list(): Promise<FileVersion[]> {
    this.watches ??= this.watch();
    return (this.known ??= gameFiles().then((uris) => Promise.all(uris.map((uri) => this.versionOf(uri)))));
  }

  dispose(): void {
    this.watches?.dispose();
  }

  private async versionOf(uri: vscode.Uri): Promise<FileVersion> {
    const { size, mtime } = await vscode.workspace.fs
      .stat(uri)
      .then(undefined, () => ({ size: 0, mtime: 0 }));
    return {
      uri: uri.toString(),
      size,
      version: `${size} ${mtime} ${this.changes.get(uri.toString()) ?? 0}`,
    };
  }

  private watch(): vscode.Disposable {
    const forget = (uri?: vscode.Uri): void => {
      if (uri && GAME_FILE.test(uri.path))
        this.changes.set(uri.toString(), 1 + (this.changes.get(uri.toString()) ?? 0));
      this.known = undefined;
    };
    const files = vscode.workspace.createFileSystemWatcher('**/*');
    return vscode.Disposable.from(
      files,
      files.onDidCreate(forget),
      files.onDidDelete(forget),
      files.onDidChange((uri) => GAME_FILE.test(uri.path) && forget(uri)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => forget()),
    );
  }
}

/** VS Code keeps the text of a file that is deleted or renamed from outside. It counts only if it has unsaved changes. */
async function isDeleted(address: string): Promise<boolean> {
  const uri = vscode.Uri.parse(address);
  const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  if (!document || document.isDirty) return false;
  return vscode.workspace.fs.stat(uri).then(
    () => false,
    (error) => error instanceof vscode.FileSystemError && error.code === 'FileNotFound',
  );
}

export function serveWorkspaceFiles(connection: Connection): vscode.Disposable[] {
  const versions = new FileVersionCache();
  return [
    versions,
    connection.answer('scoresheet/fileVersions', () => versions.list()),
    connection.answer('scoresheet/deletedFiles', async ({ uris }) => {
      const areDeleted = await Promise.all(uris.map(isDeleted));
      return uris.filter((_, at) => areDeleted[at]);
    }),
    // The editor's own reading, so a place that is found is the place that it then shows.
    connection.answer('scoresheet/readFile', ({ uri }) => readText(vscode.Uri.parse(uri))),
  ];
}
