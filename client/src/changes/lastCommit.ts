// A file as git's last commit has it, from VS Code's own Git extension.
import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import { readText } from '../encoding/reading';
import { isUnicode } from '../encoding/saving';

const { t } = vscode.l10n;

/** The part of that extension's API which we use. */
interface Git {
  readonly state: 'uninitialized' | 'initialized';
  readonly onDidChangeState: vscode.Event<unknown>;
  getRepository(uri: vscode.Uri): object | null;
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
  if (!git.getRepository(document.uri)) return { refusal: t('This file is in no git repository.') };
  try {
    const encoding = isUnicode(document) ? undefined : document.encoding;
    return { text: await readText(git.toGitUri(document.uri, 'HEAD'), encoding) };
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound')
      return { refusal: t('The last commit does not have this file.') };
    throw error;
  }
}
