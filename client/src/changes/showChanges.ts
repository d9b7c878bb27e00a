// Show Changes: lists what changed in the games since git's last commit, and goes to each change.
import * as vscode from 'vscode';
import type { Change, GameChanges } from '../../../core/versions/changes';
import { inform, warn, withoutIcons } from '../commands/notify';
import { withProgressUntilCancelled } from '../commands/progress';
import { positionOf } from '../cursor';
import { isChess } from '../languages';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { showPlace } from '../showPlace';
import { lastCommitOf } from './lastCommit';

const { t } = vscode.l10n;

/** A list shows about this many characters of a row. */
const ROW_LENGTH = 72;
const ICONS: Readonly<Record<Change['kind'], string>> = {
  added: 'diff-added',
  removed: 'diff-removed',
  changed: 'diff-modified',
  promoted: 'arrow-up',
  moved: 'diff-renamed',
};

interface ChangeItem extends vscode.QuickPickItem {
  readonly offset?: number;
}

/** A row is cut at its end, where the change is. So a long way to the change gives up its first moves. */
function labelOf({ description, moves = '' }: Change): string {
  const lastMoves = /\d+\.+ \S+(?: \S+)?$/.exec(moves)?.[0] ?? moves;
  const isLong = description.length > ROW_LENGTH && lastMoves !== moves;
  return withoutIcons(isLong ? description.replace(moves, () => `… ${lastMoves}`) : description);
}

function fateOf({ kind, oldNumber = 0 }: GameChanges): string {
  if (kind === 'moved') return t('The game is moved from place {0}', oldNumber);
  return kind === 'added' ? t('The game is added') : t('The game is removed');
}

function itemsOf(game: GameChanges): ChangeItem[] {
  const { kind, title, offset, changes } = game;
  const item = (change: Change['kind'], label: string, at: number): ChangeItem => ({
    iconPath: new vscode.ThemeIcon(ICONS[change]),
    label,
    detail: withoutIcons(title),
    offset: at,
  });
  const hasFate = kind === 'moved' || changes.length === 0;
  return [
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    ...(hasFate ? [item(kind, fateOf(game), offset)] : []),
    ...changes.map((change) => item(change.kind, labelOf(change), change.offset)),
  ];
}

export async function showChanges({ connection, cursor }: Services, preview: Preview): Promise<void> {
  const { document } = cursor;
  if (!document || !isChess(document)) return warn(t('Open a chess file first.'));
  const uri = document.uri.toString();
  const reply = await withProgressUntilCancelled(t('Comparing…'), async (token) => {
    const old = await lastCommitOf(document);
    return 'refusal' in old ? old : connection.request('scoresheet/changes', { uri, old: old.text }, token);
  });
  if (!reply) return;
  if ('refusal' in reply) return warn(reply.refusal);
  if (reply.games.length === 0) return inform(t('No game has changed since the last commit.'));
  const start = { label: '', offset: cursor.params && document.offsetAt(positionOf(cursor.params)) };
  if (!preview.isVisible) preview.open();
  // An edit from outside would leave the list with places that are wrong.
  const outdated = new vscode.CancellationTokenSource();
  const listener = vscode.workspace.onDidChangeTextDocument((event) => {
    if (event.document === document && event.contentChanges.length > 0) outdated.cancel();
  });
  let latest: ChangeItem | undefined;
  const goTo = (item: ChangeItem): Promise<boolean> => {
    latest = item;
    const { line, character } = document.positionAt(item.offset ?? 0);
    return showPlace(cursor, uri, { line, character }, () => latest === item);
  };
  const picked = await vscode.window.showQuickPick(
    reply.games.flatMap(itemsOf),
    {
      title: t('Changes since the last commit'),
      placeHolder: t('The arrow keys show each change, and Enter stays there'),
      matchOnDetail: true,
      onDidSelectItem: (item) => void goTo(item as ChangeItem),
      ignoreFocusOut: true,
    },
    outdated.token,
  );
  listener.dispose();
  if (!outdated.token.isCancellationRequested) await goTo(picked ?? start);
}
