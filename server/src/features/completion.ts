import { CompletionItemKind, type CancellationToken } from 'vscode-languageserver';
import { EVERY_GAME } from '../../../core/database/filters';
import { valueBeingTyped, valuesInUse } from '../../../core/database/tagCompletions';
import type { Completion } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { selectParts } from '../database/searches';
import { statisticsAt } from '../database/statistics';
import type { Spot } from '../document/document';
import type { Session } from '../session';
import { inSlices } from '../slices';

export const COMPLETION_TRIGGERS = ['/', '[', '$', '"'];

interface Offer extends Completion {
  /** Shown beside the label, in place of the detail. */
  readonly statistics?: string;
}

/**
 * VS Code keeps showing a list until the next one comes, so a quick `4` and Enter would accept what was offered for
 * `f`. While a move is half typed, the selected item is therefore the text itself: on that, Enter starts a new line.
 */
function textAsTyped({ section, offset }: Spot, [first]: readonly Completion[]): Completion[] {
  if (first?.kind !== 'move') return [];
  const span = { start: first.span.start, end: offset };
  const typed = section.text.slice(span.start, span.end);
  const isHalfTyped = typed !== '' && typed !== first.filter;
  return isHalfTyped ? [{ span, kind: 'keyword', label: typed, detail: t('as typed') }] : [];
}

/** Moves come in the order of how often the database has them. */
async function offersAt(
  session: Session,
  uri: string,
  { section, offset }: Spot,
  token: CancellationToken,
): Promise<Offer[]> {
  const value = section.language.id === 'pgn' && valueBeingTyped(section.text, offset);
  if (value) {
    const { parts } = await session.database.snapshot('typing');
    const counted = await inSlices(selectParts(parts, EVERY_GAME, 'counting'), token);
    return inSlices(valuesInUse(value, counted), token);
  }
  const own = section.chess?.completions(offset);
  const position = own?.at(0)?.plays?.position;
  if (!own || !position) return own ?? section.analysis.completions?.(offset) ?? [];
  const statisticsOf = await statisticsAt(session, uri, position, token);
  return own
    .map((offer) => ({ offer, played: offer.plays && statisticsOf(offer.plays.move) }))
    .sort((a, b) => (b.played?.games ?? 0) - (a.played?.games ?? 0))
    .map(({ offer, played }) => ({ ...offer, statistics: played?.brief }));
}

export function provideCompletion(session: Session): void {
  session.connection.onCompletion(async (params, token) => {
    const spot = session.spotAt(params);
    if (!spot) return null;
    const { section } = spot;
    const hasLabelDetails =
      session.capabilities.textDocument?.completion?.completionItem?.labelDetailsSupport;
    const offered = await offersAt(session, params.textDocument.uri, spot, token);
    const selected: Offer[] = session.options.preview ? textAsTyped(spot, offered) : [];
    const items = [...selected, ...offered].map((each, index) => ({
      label: each.label,
      kind: each.kind === 'move' ? CompletionItemKind.Value : CompletionItemKind.Keyword,
      detail: each.statistics ? `${each.statistics} · ${each.detail}` : each.detail,
      labelDetails: hasLabelDetails ? { description: each.statistics ?? each.detail } : undefined,
      filterText: each.filter,
      sortText: String(index).padStart(4, '0'),
      preselect: selected.includes(each) || undefined,
      textEdit: { range: section.rangeOf(each.span), newText: each.text ?? each.label },
    }));
    // Asked again at every key, since what is on offer depends on what has been typed.
    return { isIncomplete: true, items };
  });
}
