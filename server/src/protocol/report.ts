// The requests behind a report on a player or an event. Types only.
import type { Refusal } from '../../../core/language/contract';
import type { Markup } from '../../../core/report/page/markup';
import type { ReportFormat } from '../../../core/report/report';

/** What the Games view is to list. */
export interface ListedGames {
  readonly search: string;
  readonly position?: { readonly fen: string; readonly label: string };
}

export interface ReportQuery extends ListedGames {
  /** The name of the reader's repertoire, or empty for none. Left out, it is the first one for each side. */
  readonly repertoire?: string;
}

export interface ReportReply {
  readonly title: string;
  readonly page: Markup<ListedGames>;
  /** The names of those that can be set against the player. */
  readonly repertoires: readonly string[];
  readonly hasRepertoire: boolean;
  readonly remarks: readonly string[];
}

export interface NoReport extends Refusal {
  readonly candidates?: readonly { readonly name: string; readonly games: number; readonly search: string }[];
}

export interface ReportRequests {
  'scoresheet/report': { params: ReportQuery; result: ReportReply | NoReport };
  'scoresheet/reportText': {
    params: ReportQuery & ReportFormat;
    result: { readonly text: string } | Refusal;
  };
}
