// The tab that shows a report on a player or an event.
import * as vscode from 'vscode';
import type { ListedGames, ReportQuery } from '../../../server/src/protocol/report';
import { PageLink } from '../../link';
import type { ReportHost, ReportPage, ReportState } from '../../messages';
import { commonHost, warnOf } from '../commonHost';
import { loadPage } from '../preview/html';
import type { Services } from '../services';
import { textColumn } from '../showPlace';
import { saveReport } from './saveReport';

const VIEW_TYPE = 'scoresheet.report';
const { t } = vscode.l10n;

/** There is one. It keeps its own search, so its lines can change that of the Games view. */
export class ReportTab implements vscode.WebviewPanelSerializer<ReportState | undefined> {
  private shown?: { readonly panel: vscode.WebviewPanel; readonly page: ReportPage };
  private query: ReportQuery = { search: '' };
  private title = '';

  constructor(private readonly services: Services) {}

  open(games: ListedGames): void {
    this.query = games;
    if (this.shown) {
      this.shown.panel.reveal();
      this.shown.page.show(this.query);
    } else {
      this.attach(
        vscode.window.createWebviewPanel(VIEW_TYPE, t('Report'), textColumn(this.services.cursor, undefined)),
      );
    }
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: ReportState | undefined): Promise<void> {
    if (this.shown || !state) return void panel.dispose();
    this.query = state.query;
    this.attach(panel);
  }

  private attach(panel: vscode.WebviewPanel): void {
    const { services } = this;
    let isSaving = false;
    const methods: ReportHost = {
      watch: commonHost(services, panel).watch,
      keep: async ({ query, title = '' }) => {
        this.query = query;
        this.title = title;
        panel.title = title ? t('Report: {0}', title) : t('Report');
      },
      listGames: async ({ search, position }) => {
        services.memory.remember({ search, listedPosition: position ? { ...position, search } : null });
        await vscode.commands.executeCommand('scoresheet.searchGames');
      },
      save: async () => {
        if (isSaving) return;
        isSaving = true;
        await saveReport(services, this.query, this.title).catch(warnOf);
        isSaving = false;
      },
    };
    const link: PageLink<ReportHost, ReportPage> = new PageLink(panel.webview, methods, () =>
      link.page.show(this.query),
    );
    this.shown = { panel, page: link.page };
    loadPage(panel, services.context.extensionUri, 'report');
    const hiding = panel.onDidChangeViewState(() => panel.visible || link.endSubscriptions());
    panel.onDidDispose(() => {
      this.shown = undefined;
      hiding.dispose();
      link.dispose();
    });
  }
}
