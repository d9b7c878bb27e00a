// The tree that shows a review of many games: its tables, their rows, and each row's faults.
import * as vscode from 'vscode';
import type { GamesReview } from '../../../server/src/protocol/study';
import { gamesText } from '../repertoire/questions';

const { t } = vscode.l10n;
const VIEW_ID = 'scoresheet.gamesReview';

type Row = GamesReview['tables']['overall'];

interface Item extends vscode.TreeItem {
  children?(): Item[];
}

function faultItem({ place, fault, text }: Row['faults'][number], parent: string): Item {
  return {
    id: `${parent} ${place.tags} ${place.index} ${place.positionKey}`,
    label: text,
    description: place.title,
    tooltip: `${text}\n${place.title}`,
    iconPath: new vscode.ThemeIcon('circle-filled', new vscode.ThemeColor(`scoresheet.${fault}`)),
    command: { command: 'scoresheet.showReviewedMove', title: '', arguments: [place] },
  };
}

function figuresOf({ games, moves, accuracy, counts }: Row): string {
  const faults = t(
    'blunders: {0}, mistakes: {1}, inaccuracies: {2}',
    counts.blunder,
    counts.mistake,
    counts.inaccuracy,
  );
  const rated = accuracy === undefined ? [] : [t('accuracy {0}%', accuracy), t('moves: {0}', moves)];
  return [gamesText(games), ...rated, faults].join(' · ');
}

function rowItem(row: Row, table: string): Item {
  const { Collapsed, None } = vscode.TreeItemCollapsibleState;
  const id = `${table} ${row.name}`;
  return {
    id,
    label: row.name,
    description: figuresOf(row),
    tooltip: `${row.name}\n${figuresOf(row)}`,
    collapsibleState: row.faults.length > 0 ? Collapsed : None,
    // Copies of a game have the same faults, and an id must not repeat.
    children: () => [
      ...new Map(row.faults.map((each) => faultItem(each, id)).map((item) => [item.id, item])).values(),
    ],
  };
}

function itemsOf({ tables, advice }: GamesReview): Item[] {
  const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  const table = (label: string, rows: readonly Row[]): Item[] =>
    rows.length === 0
      ? []
      : [
          {
            id: label,
            label,
            collapsibleState: Collapsed,
            children: () => rows.map((row) => rowItem(row, label)),
          },
        ];
  return [
    {
      id: 'advice',
      label: t('What to train'),
      collapsibleState: Expanded,
      children: () => advice.map((label) => ({ label })),
    },
    rowItem({ ...tables.overall, name: t('All games') }, 'all'),
    ...table(t('By phase'), tables.phases),
    ...table(t('By motif'), tables.motifs),
    ...table(t('By opening'), tables.openings),
    ...table(t('By share of the clock left'), tables.clocks),
  ];
}

export class GamesReviewView implements vscode.Disposable {
  private items: Item[] = [];
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly registration = vscode.window.registerTreeDataProvider<Item>(VIEW_ID, {
    onDidChangeTreeData: this.changed.event,
    getTreeItem: (item) => item,
    getChildren: (item) => (item ? item.children?.() : this.items),
  });

  /** A new review is brought into view, and leaves the keyboard where it is. */
  async show(review: GamesReview, isNew: boolean): Promise<void> {
    this.items = itemsOf(review);
    this.changed.fire();
    if (!isNew) return;
    await vscode.commands.executeCommand('setContext', 'scoresheet.hasGamesReview', true);
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: true });
  }

  dispose(): void {
    this.registration.dispose();
    this.changed.dispose();
  }
}
