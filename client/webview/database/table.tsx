// A table of any length, of which only the rows in view exist.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Order } from '../../../server/src/protocol/database';
import { Button } from '../buttons';
import { isSecondClick } from '../dom';
import { gameColumns, positionColumns, type GamesTableColumn } from './columns';
import type { GameBrowser } from './gameBrowser';

/** A second click reverses the order, and a third brings back that of the files. */
function orderAfterClick(
  key: Order['key'] | 'file',
  startsHigh: boolean,
  order: Order | undefined,
): Order | null {
  if (key === 'file') return null;
  if (order?.key !== key) return { key, isDescending: startsHigh };
  return order.isDescending === startsHigh ? { key, isDescending: !startsHigh } : null;
}

export function GamesTable({ browser }: { browser: GameBrowser }): VNode {
  const { rows } = browser;
  const { order } = browser.query;
  const { start, end, top } = rows.visible;
  const ofGames = useMemo(gameColumns, []);
  const ofPositions = useMemo(positionColumns, []);
  const inView = Array.from({ length: end - start }, (_, offset) => start + offset);
  const loaded = inView.flatMap((index) => browser.gameAt(index) ?? []);
  const hasOnlyPositions = loaded.length > 0 && loaded.every(({ position }) => position);
  const table = useRef<HTMLDivElement>(null);
  const measuredTop = useRef(0);

  function measure(): void {
    if (!table.current) return;
    // The browser rounds to a pixel, which in a very long list is more than a row.
    const { scrollTop } = table.current;
    if (!rows.isScaled || Math.abs(scrollTop - rows.scrollTop) > 1) rows.scrollTop = scrollTop;
    measuredTop.current = rows.scrollTop;
    rows.clientHeight = table.current.clientHeight;
    browser.onRowsMoved();
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (table.current) observer.observe(table.current);
    return () => observer.disconnect();
  }, []);
  // Only when a key or a new list has moved it: setting the same value would cut the user's own scrolling short.
  useLayoutEffect(() => {
    if (!table.current || rows.scrollTop === measuredTop.current) return;
    table.current.scrollTop = rows.scrollTop;
    measure();
  });

  function onKey(event: KeyboardEvent): void {
    if (event.target !== table.current || event.altKey || event.ctrlKey || event.metaKey) return;
    const page = Math.floor(rows.rowsInView);
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity }[
      event.key
    ];
    if (step) browser.select(rows.selected + step);
    else if (event.key === 'Enter' || event.key === ' ') browser.openSelected();
    else if (event.key === 'ArrowLeft') void browser.host.step({ to: 'previous' });
    else if (event.key === 'ArrowRight') void browser.host.step({ to: 'next' });
    else return;
    event.preventDefault();
  }

  function onWheel(event: WheelEvent): void {
    if (!rows.isScaled || event.ctrlKey) return;
    event.preventDefault();
    rows.moveBy(event.deltaY);
    browser.onRowsMoved();
  }

  function header({ key, label, name = label, startsHigh = false }: GamesTableColumn): VNode {
    const direction = order?.isDescending ? 'descending' : 'ascending';
    return (
      <span class={key} role="columnheader" aria-sort={key === order?.key ? direction : undefined}>
        <Button
          repeats
          label={name}
          onPress={() => browser.remember({ gamesOrder: orderAfterClick(key, startsHigh, order) })}
        >
          {label}
        </Button>
      </span>
    );
  }

  function row(index: number): VNode {
    const game = browser.gameAt(index);
    const onClick = (event: MouseEvent): void => {
      if (isSecondClick(event)) return;
      browser.select(index);
      browser.openSelected();
    };
    return (
      <div
        class={game?.position ? 'row position' : 'row'}
        role="row"
        id={`game-${index}`}
        aria-rowindex={index + 2}
        aria-selected={index === rows.selected}
        onClick={onClick}
      >
        {(game?.position ? ofPositions : ofGames).map(({ key, textOf }) => (
          <span class={`clipped ${key}`} role="gridcell" title={game && textOf(game)}>
            {game && textOf(game)}
          </span>
        ))}
      </div>
    );
  }

  const active = rows.selected >= start && rows.selected < end ? `game-${rows.selected}` : undefined;
  return (
    <div
      class="table"
      role="grid"
      tabIndex={0}
      aria-label={t('Games')}
      aria-busy={browser.isBusy}
      aria-rowcount={rows.total + 1}
      aria-activedescendant={active}
      ref={table}
      onScroll={measure}
      onWheel={onWheel}
      onKeyDown={onKey}
    >
      <div class={hasOnlyPositions ? 'row head position' : 'row head'} role="row" aria-rowindex={1}>
        {(hasOnlyPositions ? ofPositions : ofGames).map(header)}
      </div>
      <div class="table-body" style={{ height: `${rows.height}px` }}>
        <div class="rows" role="rowgroup" style={{ top: `${top}px` }}>
          {inView.map(row)}
        </div>
      </div>
    </div>
  );
}
