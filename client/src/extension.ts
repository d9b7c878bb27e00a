// One activation for the desktop and the web. VS Code activates us for any Markdown file, so this only waits for
// a sign of chess, and loads the rest then.
import * as vscode from 'vscode';
import type { ClientFactory } from './connection';
import { serveLoneGameFiles } from './database/loneGameFiles';
import type { Desktop } from './desktop';
import type { Features } from './features';
import { isGame } from './languages';
import { hasChessFence, onMarkdownEdited } from './markdown/fences';
import { MARKDOWN_PLUGIN, type MarkdownPlugin } from './markdown/plugin';
import { LOG_PATH } from './training/logPath';

interface Manifest {
  readonly contributes: { readonly commands: readonly { readonly command: string }[] };
}

let started: Promise<Features> | undefined;

function holdsGames(document: vscode.TextDocument): boolean {
  return isGame(document) || hasChessFence(document);
}

/** A very large file has a tab, but no document that we can see. */
function isPgnTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputText && /\.pgn$/i.test(input.uri.path);
}

async function hasTrainingLog(): Promise<boolean> {
  const logs = vscode.workspace.workspaceFolders?.map(({ uri }) => vscode.Uri.joinPath(uri, LOG_PATH)) ?? [];
  const stats = await Promise.allSettled(logs.map((uri) => vscode.workspace.fs.stat(uri)));
  return stats.some(({ status }) => status === 'fulfilled');
}

/** Each command stands in for the real one, which takes its place at the start. */
function waitForChess(
  { extension }: vscode.ExtensionContext,
  start: () => Promise<unknown>,
): vscode.Disposable {
  const { commands } = (extension.packageJSON as Manifest).contributes;
  const startFor = (document: vscode.TextDocument): unknown => holdsGames(document) && start();
  return vscode.Disposable.from(
    ...commands.map(({ command }) =>
      vscode.commands.registerCommand(command, async (...args: unknown[]) => {
        await start();
        return vscode.commands.executeCommand(command, ...args);
      }),
    ),
    vscode.workspace.onDidOpenTextDocument(startFor),
    onMarkdownEdited(startFor),
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened.some(isPgnTab) && start()),
  );
}

export async function activateWith(
  context: vscode.ExtensionContext,
  loadClient: () => Promise<ClientFactory>,
  desktop: Desktop = {},
): Promise<MarkdownPlugin> {
  const start = (): Promise<Features> =>
    (started ??= Promise.all([import('./features'), loadClient()]).then(
      ([{ startFeatures }, createClient]) => {
        waiting.dispose();
        return startFeatures(context, createClient, desktop);
      },
    ));
  const waiting = waitForChess(context, start);
  context.subscriptions.push(
    waiting,
    serveLoneGameFiles(async () => (await start()).connection),
    vscode.window.registerCustomEditorProvider('scoresheet.gamesOfFile', {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: async ({ uri }: vscode.CustomDocument, panel: vscode.WebviewPanel) =>
        (await start()).showFileTab(uri, panel),
    }),
    ...(['preview', 'report', 'training'] as const).map((name) =>
      vscode.window.registerWebviewPanelSerializer(`scoresheet.${name}`, {
        deserializeWebviewPanel: async (panel, state: undefined) =>
          (await start())[name].deserializeWebviewPanel(panel, state),
      }),
    ),
  );
  const hasGames =
    vscode.workspace.textDocuments.some(holdsGames) ||
    vscode.window.tabGroups.all.some(({ tabs }) => tabs.some(isPgnTab));
  if (hasGames || (await hasTrainingLog())) await start();
  return MARKDOWN_PLUGIN;
}

export async function deactivate(): Promise<void> {
  await (await started)?.stop();
}
