// The moves that the database has in the position on show, and some of the games.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ExplorerReply, ListedGame, NotableOrder } from '../../../../../server/src/protocol/database';
import { Button } from '../../../buttons';
import { CoverageNote, gameCount, numeral } from '../../../database/coverage';
import { SearchBox } from '../../../database/searchBox';
import type { Player } from '../../../player';
import { useServer } from '../../../useServer';
import type { Pane, PaneProps } from '../../pane';
import { MoveHeadings, MoveRow, NotableGameRow, scoreText } from './rows';
import '../../../database/database.css';
import './explorer.css';

/** So many need a wider column. */
const MANY_GAMES = 1_000_000;

function summaryOf({ games, copies, total, player }: ExplorerReply, search: string): string {
  if (games === 0 && search.trim()) return t('No main line in this search reaches this position');
  if (games === 0) return t('No main line reaches this position');
  const score = scoreText(total);
  const scored = score && (player ? t('{0} scores {1}', player, score) : t('White scores {0}', score));
  const leftOut = copies === 1 ? t('1 copy left out') : t('{0} copies left out', numeral(copies));
  return [gameCount(games), scored, copies > 0 && leftOut].filter(Boolean).join(' · ');
}

function Explorer({ player, frame }: PaneProps): VNode {
  const { host } = player;
  const { fen, notation } = frame.scene;
  const { search = '', notableOrder: order = 'strongest' } = player.state;
  const { answer, isCurrent } = useServer(
    player,
    { method: 'scoresheet/explore', params: { search, order } },
    fen,
  );
  const reply = answer && 'moves' in answer ? answer : undefined;
  const root = useRef<HTMLDivElement>(null);
  // The most played moves of a new position are at the top.
  useLayoutEffect(() => root.current?.closest('[role=tabpanel]')?.scrollTo(0, 0), [reply?.fen]);

  // The last position's rows stay until the next ones come, but cannot be chosen.
  const play = (move: string): unknown => isCurrent && player.act({ kind: 'move', move });
  const open = ({ address }: ListedGame): unknown =>
    isCurrent && host.openGame({ address, selection: { search: '', fen } });

  function listAll(): void {
    player.remember({
      listedPosition: { fen, label: notation ? t('After {0}', notation) : t('From this start') },
    });
    void host.runCommand({ name: 'searchGames' });
  }

  const orderButton = (notableOrder: NotableOrder, label: string): VNode => (
    <Button aria-pressed={notableOrder === order} onPress={() => player.remember({ notableOrder })}>
      {label}
    </Button>
  );

  return (
    <div class="explorer" ref={root}>
      <SearchBox
        search={search}
        onSearch={(search) => player.remember({ search })}
        onLeave={() => player.focus()}
      />
      <CoverageNote host={host} answer={answer} />
      {reply && (
        <div class={reply.games < MANY_GAMES ? 'explored' : 'explored many'} aria-busy={!isCurrent}>
          <p class="quiet explorer-summary">{summaryOf(reply, search)}</p>
          {reply.moves.length > 0 && <MoveHeadings />}
          {reply.moves.map((move) => (
            <MoveRow move={move} onPress={() => play(move.uci)} />
          ))}
          <div class="notable-head" hidden={reply.games === 0}>
            {orderButton('strongest', t('Strongest'))}
            {orderButton('latest', t('Latest'))}
            <Button onPress={listAll}>{t('List all')}</Button>
          </div>
          {reply.notable.map((game) => (
            <NotableGameRow game={game} onPress={() => open(game)} />
          ))}
        </div>
      )}
    </div>
  );
}

export function explorerPane(player: Player): Pane {
  const toggle = (): void => player.remember({ tab: player.state.tab === 'explorer' ? '' : 'explorer' });
  return { name: 'explorer', label: t('Explorer'), order: 20, Content: Explorer, keys: { e: toggle } };
}
