// The read-only files of games that are shown alone. Each changes whenever the file that holds its game does.
import * as vscode from 'vscode';
import type { GameAddress } from '../../../server/src/protocol/database';
import type { Connection } from '../connection';
import { SCHEME, whyReadOnly } from './loneGames';

function holderOf({ query }: vscode.Uri): vscode.Uri {
  return vscode.Uri.parse((JSON.parse(query) as GameAddress).uri);
}

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}

/** A file system, since VS Code does not bring a content provider's tabs back after a reload. */
export function serveLoneGameFiles(connect: () => Promise<Connection>): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  const watches = new Map<string, vscode.Disposable>();
  /** Open games that their file no longer holds. VS Code strikes their tabs through. */
  const gone = new Set<string>();
  const { Changed, Created, Deleted } = vscode.FileChangeType;

  /** Watches the file that holds a game for as long as the game is open, in view or not. */
  function watchHolder(uri: vscode.Uri): void {
    if (watches.has(uri.toString())) return;
    const holder = holderOf(uri);
    // The whole folder is watched, since a pattern might take characters of the file's name for wildcards.
    const files = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(holder, '..'), '*'),
    );
    const tell = (file: vscode.Uri, ...types: vscode.FileChangeType[]): void => {
      if (file.toString() !== holder.toString()) return;
      gone.delete(uri.toString());
      changed.fire(types.map((type) => ({ type, uri })));
    };
    // A game that was gone may be back.
    files.onDidChange((file) => tell(file, Created, Changed));
    files.onDidCreate((file) => tell(file, Created, Changed));
    files.onDidDelete((file) => tell(file, Deleted));
    watches.set(uri.toString(), files);
  }

  const provider: vscode.FileSystemProvider = {
    async readFile(uri) {
      const reply = await (await connect()).request('scoresheet/gameText', { uri: uri.toString() });
      if ('refusal' in reply) {
        if (watches.has(uri.toString())) {
          gone.add(uri.toString());
          changed.fire([{ type: Deleted, uri }]);
        }
        throw vscode.FileSystemError.Unavailable(reply.refusal);
      }
      watchHolder(uri);
      // With a byte order mark, the editor need not guess the encoding.
      return new TextEncoder().encode(`\ufeff${reply.text}`);
    },
    async stat(uri) {
      if (gone.has(uri.toString())) throw vscode.FileSystemError.FileNotFound(uri);
      const { ctime, mtime } = await vscode.workspace.fs.stat(holderOf(uri));
      return { type: vscode.FileType.File, ctime, mtime, size: 0 };
    },
    readDirectory: () => [],
    onDidChangeFile: changed.event,
    watch: () => vscode.Disposable.from(),
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  return vscode.Disposable.from(
    changed,
    vscode.workspace.registerFileSystemProvider(SCHEME, provider, {
      isCaseSensitive: true,
      isReadonly: new vscode.MarkdownString(whyReadOnly()),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      watches.get(uri.toString())?.dispose();
      watches.delete(uri.toString());
      gone.delete(uri.toString());
    }),
    { dispose: () => watches.forEach((watch) => void watch.dispose()) },
  );
}
