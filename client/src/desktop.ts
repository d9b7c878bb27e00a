import type { Uri } from 'vscode';
import type { LoadPainter } from './commands/exports';
import type { LoadFetcher } from './fetch/lazy';
import type { Append } from './training/append';

/** What only Node can give. VS Code for the web has none of it. */
export interface Desktop {
  readonly append?: Append;
  readonly loadFetcher?: LoadFetcher;
  readonly loadPainter?: LoadPainter;
  readonly homeFolder?: Uri;
}
