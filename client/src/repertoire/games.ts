// The games of a file, for a command to choose from.
import * as vscode from 'vscode';
import type { GameChoice, GameCopy } from '../../../server/src/protocol/repertoire';
import { warn, withoutIcons } from '../commands/notify';
import { isChess } from '../languages';
import type { Services } from '../services';

const { t } = vscode.l10n;

export interface OfferedGame extends GameChoice {
  /** Its place in the file, from 0. */
  readonly index: number;
  readonly copy: GameCopy;
  readonly isSelected: boolean;
  readonly hasCursor: boolean;
}

export interface FileGames {
  readonly document: vscode.TextDocument;
  readonly version: number;
  readonly games: readonly OfferedGame[];
}

/** Copied at once, so that an edit during a later question cannot shift them. */
export async function gamesOf(
  { connection, cursor }: Services,
  document: vscode.TextDocument | undefined,
): Promise<FileGames | undefined> {
  if (!document || !isChess(document)) return void warn(t('There is no chess game here'));
  const uri = document.uri.toString();
  const reply = await connection.request('scoresheet/gameChoices', { uri });
  if (!reply)
    return void warn(
      t(
        '{0} is too large for the editor. Use the scoresheet command in a terminal',
        vscode.workspace.asRelativePath(document.uri),
      ),
    );
  if (reply.version !== document.version)
    return void warn(t('The text has changed meanwhile, so nothing was written'));
  if (reply.games.length === 0) return void warn(t('There is no chess game here'));
  const converter = connection.client.protocol2CodeConverter;
  const selections = document === cursor.document ? (cursor.editor?.selections ?? []) : [];
  const cursorAt = converter.asPosition(cursor.place.position);
  const current = Math.max(
    0,
    reply.games.findLastIndex(({ range }) => cursorAt.isAfterOrEqual(converter.asPosition(range.start))),
  );
  const games = reply.games.map((game, index): OfferedGame => {
    const range = converter.asRange(game.range);
    // A move file's options stand before its first move.
    const isWhole = document.languageId === 'chess';
    const text = document.getText(isWhole ? undefined : range);
    return {
      ...game,
      index,
      copy: { text, language: document.languageId, uri, line: isWhole ? 0 : range.start.line },
      isSelected: selections.some((each) => each.intersection(range)?.isEmpty === false),
      hasCursor: index === current,
    };
  });
  return { document, version: reply.version, games };
}

/** Games that are selected in the text start ticked. With no selection, `isUsual` decides. */
export async function pickGames(
  games: readonly OfferedGame[],
  title: string,
  isUsual: (game: OfferedGame) => boolean,
): Promise<readonly OfferedGame[] | undefined> {
  const hasSelection = games.some(({ isSelected }) => isSelected);
  const items = games.map((game) => ({
    game,
    label: withoutIcons(`${game.index + 1}. ${game.title}`),
    description: withoutIcons(
      [
        game.detail,
        t('{0} half-moves', game.moves),
        game.repertoire && t('in the repertoire {0}', game.repertoire),
      ]
        .filter(Boolean)
        .join(' · '),
    ),
    picked: hasSelection ? game.isSelected : isUsual(game),
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title,
    placeHolder: t('Tick the games. Typing narrows the list'),
    canPickMany: true,
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  return picked?.map(({ game }) => game).sort((a, b) => a.index - b.index);
}

/** The player who is in most of the games, as in a file of one's own games. */
export function regularPlayer(games: readonly GameChoice[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { white, black } of games)
    for (const name of new Set([white, black])) if (name) counts.set(name, 1 + (counts.get(name) ?? 0));
  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && 2 * first[1] > games.length && first[1] > (second?.[1] ?? 1) ? first[0] : undefined;
}
