// A report in the editor. Each of its lines leads to its games.
import { t } from '@vscode/l10n';
import { h, type ComponentChild, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Markup } from '../../../core/report/page/markup';
import type { ListedGames, NoReport, ReportQuery, ReportReply } from '../../../server/src/protocol/report';
import type { ReportHost, ReportPage, ReportState } from '../../messages';
import { Button } from '../buttons';
import { gameCount } from '../database/coverage';
import { isSecondClick } from '../dom';
import { Renderer } from '../renderer';
import type { PageStorage } from '../webviewApi';
import '../base.css';
import './report.css';
import './tab.css';

/** No repertoire has this name, since each starts with its side. */
const EACH_SIDE = '*';

interface ViewProps {
  readonly host: ReportHost;
  readonly query: ReportQuery;
  readonly answer?: ReportReply | NoReport;
  readonly storage: PageStorage<ReportState>;
  show(query: ReportQuery): void;
}

function nodeOf(markup: Markup<ListedGames>, host: ReportHost): ComponentChild {
  if (typeof markup === 'string') return markup;
  const { tag, attributes, children, link } = markup;
  const node = h(tag, attributes, ...children.map((child) => nodeOf(child, host)));
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    const isChosen = event instanceof KeyboardEvent ? event.key === 'Enter' : !isSecondClick(event);
    if (link && isChosen) void host.listGames(link);
  };
  return link ? (
    <a role="link" tabIndex={0} title={t('List these games')} onClick={follow} onKeyDown={follow}>
      {node}
    </a>
  ) : (
    node
  );
}

function RepertoireChoice({
  query,
  reply,
  show,
}: Pick<ViewProps, 'query' | 'show'> & { reply: ReportReply }): VNode {
  const choose = (name: string): void =>
    show({ ...query, repertoire: name === EACH_SIDE ? undefined : name });
  const usual = reply.hasRepertoire ? EACH_SIDE : '';
  return (
    <select
      aria-label={t('Your repertoire')}
      value={query.repertoire ?? usual}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value={EACH_SIDE}>{t('Your repertoires')}</option>
      {reply.repertoires.map((name) => (
        <option value={name}>{name}</option>
      ))}
      <option value="">{t('No repertoire')}</option>
    </select>
  );
}

function ReportView({ host, query, answer, storage, show }: ViewProps): VNode {
  const reply = answer && 'page' in answer ? answer : undefined;
  const refusal = answer && 'refusal' in answer ? answer : undefined;
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (reply && sheet.current) sheet.current.scrollTop = storage.getState()?.scrollTop ?? 0;
  }, [reply === undefined]);
  return (
    <main class="report-tab">
      <div class="report-tools">
        <span class="quiet searched">{query.search}</span>
        {reply && reply.repertoires.length > 0 && (
          <RepertoireChoice query={query} reply={reply} show={show} />
        )}
        <Button
          hidden={!reply}
          title={t('Save as a page to print, as Markdown or as JSON')}
          onPress={() => host.save({})}
        >
          {t('Save…')}
        </Button>
      </div>
      <div
        class="sheet"
        ref={sheet}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop } }) => reply && storage.setState({ query, scrollTop })}
      >
        <p class="message" role="status">
          {answer ? (refusal?.refusal ?? reply?.remarks.join(' ')) : t('Reading the games…')}
        </p>
        {refusal?.candidates?.map(({ name, games, search }) => (
          <Button class="candidate" onPress={() => show({ search, repertoire: query.repertoire })}>
            {name} <span class="quiet">{gameCount(games)}</span>
          </Button>
        ))}
        {reply && nodeOf(reply.page, host)}
      </div>
    </main>
  );
}

export function startReportPage(host: ReportHost, storage: PageStorage<ReportState>): ReportPage {
  let query: ReportQuery = { search: '' };
  let answer: ReportReply | NoReport | undefined;
  let call: AbortController | undefined;
  const renderer = new Renderer(() => <ReportView {...{ host, query, answer, storage, show }} />);

  function show(asked: ReportQuery): void {
    const isSame = JSON.stringify(asked) === JSON.stringify(storage.getState()?.query);
    if (isSame && call) return;
    if (!isSame) storage.setState({ query: asked, scrollTop: 0 });
    query = asked;
    answer = undefined;
    call?.abort();
    call = new AbortController();
    const next = (latest: ReportReply | NoReport): void => {
      answer = latest;
      void host.keep({ query, title: 'title' in latest ? latest.title : undefined });
      renderer.redraw();
    };
    void host.watch({ method: 'scoresheet/report', params: query }, { signal: call.signal, next });
    renderer.redraw();
  }

  return { show };
}
