// The Games view: a search box, and the table of what it finds.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { CommonPage, GamesHost } from '../../messages';
import { Button } from '../buttons';
import { Renderer } from '../renderer';
import type { PageStorage } from '../webviewApi';
import { CoverageNote, gameCount } from './coverage';
import { FilterHelp } from './filterHelp';
import { GameBrowser, type StoredScroll } from './gameBrowser';
import { SearchBox } from './searchBox';
import { GamesTable } from './table';
import '../base.css';
import './database.css';
import './games.css';

function searchBox(): HTMLInputElement | null {
  return document.querySelector('.search');
}

function GamesPage({ browser }: { browser: GameBrowser }): VNode {
  const { host, query, rows, isHelpShown } = browser;
  const { listedPosition } = browser.state;
  const answer = browser.shown?.answer;

  function enterTable(): void {
    document.querySelector<HTMLElement>('.table')?.focus();
    if (rows.selected < 0) browser.select(Math.ceil(rows.first));
  }

  function toggleHelp(): void {
    browser.isHelpShown = !isHelpShown;
    browser.redraw();
  }

  function onSearch(search: string): void {
    const isReplaced = listedPosition?.search && !search.startsWith(listedPosition.search.split(':')[0]);
    browser.remember(isReplaced ? { search, listedPosition: null } : { search });
  }

  function listAnyPosition(): void {
    searchBox()?.focus();
    browser.remember({ listedPosition: null });
  }

  return (
    <main class={query.file ? 'games-view in-tab' : 'games-view'}>
      <div class="bar">
        <div class="searching">
          <SearchBox search={query.search} onSearch={onSearch} onLeave={enterTable} />
          <Button repeats label={t('What can be searched')} aria-pressed={isHelpShown} onPress={toggleHelp}>
            ?
          </Button>
        </div>
        <div class="list-tools">
          <Button
            class="chip"
            title={t('List games with any position')}
            hidden={!listedPosition}
            onPress={listAnyPosition}
          >
            {listedPosition?.label} ×
          </Button>
          <span class="count quiet" role="status">
            {answer && !browser.isSlow ? 'total' in answer && gameCount(answer.total) : t('Searching…')}
          </span>
          <Button
            hidden={query.file !== undefined}
            title={t('Play moves on the board, and see what these games did')}
            onPress={() => host.runCommand({ name: 'exploreOpenings', argument: query.fen })}
          >
            {t('Explore')}
          </Button>
          <Button
            hidden={query.file !== undefined}
            title={t('Report on the player or the event that this search names')}
            onPress={() => host.showReport({ search: query.search, position: listedPosition ?? undefined })}
          >
            {t('Report')}
          </Button>
          {answer && 'rows' in answer && answer.rows.some(({ isPuzzle }) => isPuzzle) && (
            <Button
              title={t('Solve the puzzles that this search finds')}
              onPress={() => host.solvePuzzles(query)}
            >
              {t('Solve')}
            </Button>
          )}
          <Button
            aria-disabled={answer && rows.total === 0}
            onPress={() => rows.total > 0 && host.saveGames(query)}
          >
            {t('Save as PGN…')}
          </Button>
        </div>
      </div>
      <CoverageNote host={host} answer={answer} />
      {isHelpShown && <FilterHelp />}
      <GamesTable browser={browser} />
    </main>
  );
}

export function startGamesPage(host: GamesHost, storage: PageStorage<StoredScroll>): CommonPage {
  const renderer = new Renderer(() => <GamesPage browser={browser} />);
  const browser: GameBrowser = new GameBrowser(host, storage, () => renderer.redraw());
  return {
    changeState: (change) => browser.changeState(change),
    takeFocus() {
      window.focus();
      searchBox()?.focus();
      searchBox()?.select();
    },
  };
}
