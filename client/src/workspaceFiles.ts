// Lets the server search a workspace that is not on a disk.
import * as vscode from 'vscode';
import type { Connection } from './connection';

function decode(bytes: Uint8Array): string {
  const marked = { 'ff fe': 'utf-16le', 'fe ff': 'utf-16be' }[
    [...bytes.subarray(0, 2)].map((byte) => byte.toString(16)).join(' ')
  ];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

async function filesUnder(folder: vscode.Uri): Promise<string[]> {
  const files: string[] = [];
  for (const [name, type] of await vscode.workspace.fs.readDirectory(folder).then(undefined, () => [])) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    const uri = vscode.Uri.joinPath(folder, name);
    if (type === vscode.FileType.Directory) files.push(...(await filesUnder(uri)));
    else if (/\.(chess|pgn)$/i.test(name)) files.push(uri.toString());
  }
  return files;
}

/** Walks the folders itself, since not every virtual file system can be searched. */
export function serveWorkspaceFiles(connection: Connection): vscode.Disposable[] {
  const folders = (): vscode.Uri[] => vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
  return [
    connection.answer('scoresheet/listFiles', async () =>
      (await Promise.all(folders().map(filesUnder))).flat(),
    ),
    connection.answer('scoresheet/readFile', async ({ uri }) =>
      decode(await vscode.workspace.fs.readFile(vscode.Uri.parse(uri))),
    ),
  ];
}
