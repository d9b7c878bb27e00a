// The one box of Fetch Games: a name or an address, or something that was fetched before.
import * as vscode from 'vscode';
import type { GameSource } from '../../../core/fetch/source';
import type { Dates, Fetcher } from '../../../node/fetch/types';
import { withoutIcons } from '../commands/notify';
import { isSameSource, type PastFetch } from './history';

const { t } = vscode.l10n;

/** With no path, the user must be asked for one. */
export interface Choice {
  readonly source: GameSource;
  readonly path?: string;
  readonly dates?: Dates;
}

interface Item extends vscode.QuickPickItem {
  readonly choice?: Choice;
}

function labelOf(source: GameSource): string {
  if (source.kind === 'masters') return t('Master games');
  if (source.kind === 'player') return t('The games of {0} on {1}', source.name, source.site);
  const { kind, id, chapter } = source;
  if (kind === 'study') return chapter ? t('Chapter {0} on lichess', chapter) : t('Study {0} on lichess', id);
  return kind === 'game' || chapter
    ? t('Game {0} on lichess', chapter ?? id)
    : t('Broadcast {0} on lichess', id);
}

function itemOf(choice: Choice, isThere: boolean): Item {
  const { source, path, dates } = choice;
  const name = path && withoutIcons(vscode.workspace.asRelativePath(path));
  return {
    choice,
    label:
      `$(${isThere ? 'sync' : 'cloud-download'}) ${labelOf(source)} ${withoutIcons(dates?.text ?? '')}`.trim(),
    description: name && (isThere ? t('add what is new to {0}', name) : t('into {0}', name)),
    detail:
      source.kind === 'masters' && !dates?.text
        ? t('The last twelve months of lichess’s broadcasts, for the explorer (CC BY-SA 4.0)')
        : undefined,
    alwaysShow: true,
  };
}

/** Where it went last time, or else under its usual name at the top of the workspace. */
export function usualChoice(fetcher: Fetcher, source: GameSource, past: readonly PastFetch[]): Choice {
  const last = past.find((each) => isSameSource(each.source, fetcher.writeSource(source)));
  const folder = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === 'file')?.uri;
  return {
    source,
    path: last?.path ?? (folder && vscode.Uri.joinPath(folder, fetcher.usualName(source)).fsPath),
  };
}

function itemsFor(fetcher: Fetcher, text: string, past: readonly PastFetch[], openPgn?: string): Item[] {
  const usual = (source: GameSource, dates?: Dates): Item => {
    const choice = { ...usualChoice(fetcher, source, past), dates };
    return itemOf(choice, choice.path === openPgn || past.some(({ path }) => path === choice.path));
  };
  if (text.trim() === '') {
    const again = [...past]
      .sort((a, b) => Number(b.path === openPgn) - Number(a.path === openPgn))
      .flatMap(({ source, path, dates = '' }) => {
        const known = fetcher.readTyped(`${source} ${dates}`);
        return typeof known === 'string'
          ? []
          : itemOf({ source: known.sources[0], path, dates: known.dates }, true);
      });
    const hasMasters = past.some(({ source }) => source === 'masters');
    return hasMasters ? again : [...again, usual({ kind: 'masters' })];
  }
  const typed = fetcher.readTyped(text);
  if (typeof typed === 'string') return [{ label: `$(info) ${withoutIcons(typed)}`, alwaysShow: true }];
  const { sources, dates } = typed;
  const items = sources.map((source) => usual(source, dates));
  const intoOpen = sources.filter(({ kind }, at) => kind !== 'masters' && items[at].choice?.path !== openPgn);
  return [
    ...items,
    ...(openPgn ? intoOpen.map((source) => itemOf({ source, path: openPgn, dates }, true)) : []),
  ];
}

/** Resolves to `token` if the user wants to set that first. */
export function pickSource(
  fetcher: Fetcher,
  past: readonly PastFetch[],
  openPgn: string | undefined,
): Promise<Choice | 'token' | undefined> {
  const box = vscode.window.createQuickPick<Item>();
  box.title = t('Fetch Games');
  box.placeholder = t('A name on lichess or chess.com (add since:2024 for fewer), or any lichess address');
  box.buttons = [{ iconPath: new vscode.ThemeIcon('key'), tooltip: t('Set or remove the lichess token') }];
  // The address is often still to be copied from a browser.
  box.ignoreFocusOut = true;
  const fill = (): void => void (box.items = itemsFor(fetcher, box.value, past, openPgn));
  fill();
  box.show();
  return new Promise<Choice | 'token' | undefined>((resolve) => {
    box.onDidChangeValue(fill);
    box.onDidAccept(() => {
      // After a paste, Enter can come while the list still shows the items of the text before.
      const picked = box.selectedItems.at(0);
      const { choice } = picked && box.items.includes(picked) ? picked : box.items[0];
      if (choice) resolve(choice);
    });
    box.onDidTriggerButton(() => resolve('token'));
    box.onDidHide(() => resolve(undefined));
  }).finally(() => box.dispose());
}

/** For a window with no folder. */
export async function askPath(fetcher: Fetcher, source: GameSource): Promise<string | undefined> {
  const home = vscode.Uri.file(fetcher.homeFolder());
  const name = fetcher.usualName(source);
  if (source.kind === 'masters') {
    const title = t('Where to make the folder for the master games');
    const options = { title, defaultUri: home, canSelectFiles: false, canSelectFolders: true };
    const parent = (await vscode.window.showOpenDialog(options))?.at(0);
    return parent?.scheme === 'file' ? vscode.Uri.joinPath(parent, name).fsPath : undefined;
  }
  const defaultUri = vscode.Uri.joinPath(home, name);
  const uri = await vscode.window.showSaveDialog({
    title: t('Fetch Games'),
    defaultUri,
    filters: { PGN: ['pgn'] },
  });
  return uri?.scheme === 'file' ? fetcher.pgnPathFor(uri.fsPath) : undefined;
}
