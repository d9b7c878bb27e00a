import * as vscode from 'vscode';

export type Append = (uri: vscode.Uri, text: string) => Promise<void>;

/** No bytes for a file that is not there. Any other failure must not pass for an empty file. */
export async function bytesOf(uri: vscode.Uri): Promise<Uint8Array> {
  try {
    return await vscode.workspace.fs.readFile(uri);
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return new Uint8Array();
    throw error;
  }
}

/** VS Code's file systems cannot append. In a browser, a lock keeps its other windows out meanwhile. */
export async function appendByRewriting(uri: vscode.Uri, text: string): Promise<void> {
  const rewrite = async (): Promise<void> => {
    const old = await bytesOf(uri);
    const added = new TextEncoder().encode(text);
    const whole = new Uint8Array(old.length + added.length);
    whole.set(old);
    whole.set(added, old.length);
    await vscode.workspace.fs.writeFile(uri, whole);
  };
  const { locks } = (globalThis as { navigator?: { locks?: LockManager } }).navigator ?? {};
  await (locks ? locks.request(uri.toString(), rewrite) : rewrite());
}
