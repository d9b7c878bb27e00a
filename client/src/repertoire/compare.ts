// Compare Games with Repertoire: lists where the user's games left it.
import * as vscode from 'vscode';
import type { ComparedGame, ComparisonReply } from '../../../server/src/protocol/repertoire';
import { warn, withoutIcons } from '../commands/notify';
import { withProgress } from '../commands/progress';
import { openGame } from '../database/openGame';
import { isChess } from '../languages';
import type { Services } from '../services';
import { namedPlayer } from '../settings';
import { gamesOf, regularPlayer } from './games';
import { askPlayer, gamesText, pickRepertoire } from './questions';

const { t } = vscode.l10n;

interface ComparisonItem extends vscode.QuickPickItem {
  readonly game?: ComparedGame;
}

function itemsOf({ frequent, games }: ComparisonReply): ComparisonItem[] {
  const heading = (label: string): ComparisonItem => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const repeated = frequent.filter((each) => each.games > 1);
  return [
    heading(t('most frequent')),
    ...repeated.map(({ line, by, games: count, first }) => ({
      label: line,
      description:
        by === 'player'
          ? t('you left it, in {0} games', count)
          : t('the opponent left it, in {0} games', count),
      game: first,
    })),
    heading(t('every game')),
    ...games.map((game) => ({ label: withoutIcons(game.title), description: game.sentence, game })),
  ];
}

async function playerFor(services: Services, title: string): Promise<string | undefined> {
  const { document } = services.cursor;
  if (namedPlayer()) return namedPlayer();
  const file = document && isChess(document) ? await gamesOf(services, document) : undefined;
  return askPlayer(title, file && regularPlayer(file.games));
}

export async function compareGames(services: Services): Promise<void> {
  const title = t('Compare Games with Repertoire');
  const repertoire = await pickRepertoire(services, title);
  const player = repertoire && (await playerFor(services, title));
  if (!repertoire || !player) return;
  const search = await vscode.window.showInputBox({
    title,
    prompt: t('Which games of {0}? Leave it empty for all, or type a search such as since:2025.', player),
  });
  if (search === undefined) return;
  const reply = await withProgress(t('Comparing…'), (token) =>
    services.connection.request('scoresheet/compare', { repertoire, player, search }, token),
  );
  if (!reply) return;
  if ('refusal' in reply) return warn(reply.refusal);
  if (reply.remarks.length > 0) warn(reply.remarks.join(' '));
  const { totals } = reply;
  const picked = await vscode.window.showQuickPick(itemsOf(reply), {
    title: t(
      '{0} against the repertoire {1}',
      gamesText(totals.player + totals.opponent + totals.end),
      repertoire,
    ),
    placeHolder: t(
      'You left it in {0}, the opponent in {1}, and {2} kept to it',
      totals.player,
      totals.opponent,
      totals.end,
    ),
    matchOnDescription: true,
  });
  if (!picked?.game) return;
  const { address, fen } = picked.game;
  await openGame(services, { address, selection: { search: '', fen } });
}
