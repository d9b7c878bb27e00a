// A file as git's last commit has it, from VS Code's own Git extension.
import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import { readText } from '../encoding/reading';
import { isUnicode } from '../encoding/saving';

const { t } = vscode.l10n;

// The part of that extension's API which we use.
interface Repository {
  readonly state: {
    readonly indexChanges: readonly { readonly uri: vscode.Uri; readonly originalUri: vscode.Uri }[];
  };
}

interface Git {
  readonly state: 'uninitialized' | 'initialized';
  readonly onDidChangeState: vscode.Event<unknown>;
  getRepository(uri: vscode.Uri): Repository | null;
  toGitUri(uri: vscode.Uri, ref: string): vscode.Uri;
}

interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): Git;
}

/** Resolves once it has found the workspace's repositories. */
async function startedGit(): Promise<Git | undefined> {
  const extension = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  const git = extension?.enabled ? extension.getAPI(1) : undefined;
  if (git?.state !== 'uninitialized') return git;
  return new Promise((resolve) => {
    const listener = git.onDidChangeState(() => {
      listener.dispose();
      resolve(git);
    });
  });
}

export async function lastCommitOf(document: vscode.TextDocument): Promise<{ text: string } | Refusal> {
  const git = await startedGit();
  if (!git) return { refusal: t("Show Changes needs git, and VS Code's Git extension turned on.") };
  const repository = git.getRepository(document.uri);
  if (!repository) return { refusal: t('This file is in no git repository.') };
  // After `git mv`, the commit has the file under its old name.
  const staged = repository.state.indexChanges.find(({ uri }) => uri.toString() === document.uri.toString());
  try {
    const encoding = isUnicode(document) ? undefined : document.encoding;
    return { text: await readText(git.toGitUri(staged?.originalUri ?? document.uri, 'HEAD'), encoding) };
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound')
      return { refusal: t('The last commit does not have this file.') };
    throw error;
  }
}
