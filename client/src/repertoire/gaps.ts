// Show Repertoire Gaps: lists the replies that have no answer, the likeliest first.
import * as vscode from 'vscode';
import type { AddMoveCommand, GapsReply, ListedGap } from '../../../server/src/protocol/repertoire';
import { inform, warn } from '../commands/notify';
import { withProgress } from '../commands/progress';
import type { Services } from '../services';
import { showPlace } from '../showPlace';
import { gamesText, pickRepertoire } from './questions';

const { t } = vscode.l10n;
const ADD_MOVE: AddMoveCommand = 'scoresheet.addPreparedMove';

interface GapItem extends vscode.QuickPickItem {
  readonly gap: ListedGap;
}

function itemOf(gap: ListedGap): GapItem {
  const add = { iconPath: new vscode.ThemeIcon('add'), tooltip: t('Add {0}', gap.reply) };
  return {
    gap,
    label: gap.reply,
    description: [
      gap.likelihood,
      gamesText(gap.games),
      ...(gap.isDoubtful ? [t('too few to tell')] : []),
    ].join(' · '),
    detail: gap.line,
    buttons: gap.addition === undefined ? [] : [add],
  };
}

function choose(
  repertoire: string,
  { gaps, total, games, covered }: GapsReply,
): Promise<{ gap: ListedGap; adds: boolean } | undefined> {
  const list = vscode.window.createQuickPick<GapItem>();
  list.title = t('The repertoire {0} covers {1} of {2}', repertoire, covered, gamesText(games));
  list.placeholder =
    total > gaps.length
      ? t('The {0} likeliest of {1} gaps. Enter goes to one, and + adds its move', gaps.length, total)
      : t('Enter goes to a gap, and + adds its move');
  list.matchOnDetail = true;
  list.items = gaps.map(itemOf);
  list.show();
  return new Promise<{ gap: ListedGap; adds: boolean } | undefined>((resolve) => {
    list.onDidAccept(() =>
      resolve(list.selectedItems.at(0) && { gap: list.selectedItems[0].gap, adds: false }),
    );
    list.onDidTriggerItemButton(({ item }) => resolve({ gap: item.gap, adds: true }));
    list.onDidHide(() => resolve(undefined));
  }).finally(() => list.dispose());
}

export async function showGaps(services: Services): Promise<void> {
  const { connection, cursor, memory } = services;
  const title = t('Repertoire Gaps');
  const repertoire = await pickRepertoire(services, title);
  if (repertoire === undefined) return;
  const search = await vscode.window.showInputBox({
    title,
    value: memory.state.search,
    prompt: t(
      'Against which games? Leave it empty for all, or type a search such as white:carlsen since:2015.',
    ),
  });
  if (search === undefined) return;
  const reply = await withProgress(t('Looking for gaps…'), (token) =>
    connection.request('scoresheet/gaps', { repertoire, search }, token),
  );
  if (!reply) return;
  if ('refusal' in reply) return warn(reply.refusal);
  if (reply.remarks.length > 0) warn(reply.remarks.join(' '));
  if (reply.total === 0)
    return inform(t('The repertoire {0} has no gap against {1}.', repertoire, gamesText(reply.games)));
  const choice = await choose(repertoire, reply);
  if (!choice) return;
  const { location, addition } = choice.gap;
  // The text is shown first, so that the server's own showing of it cannot cover the board.
  if (!(await showPlace(cursor, location.uri, location.range.end))) return;
  if (choice.adds) await vscode.commands.executeCommand(ADD_MOVE, addition);
}
