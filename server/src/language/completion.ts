import { CompletionItemKind, CompletionRequest } from 'vscode-languageserver';
import { EVERY_GAME } from '../../../core/database/filters/query';
import { valueBeingTyped, valuesInUse } from '../../../core/database/tagCompletions';
import type { Completion } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import type { GameDocument, SectionOffset } from '../../../workspace/documents/document';
import { statisticsAt } from '../database/statistics';
import type { Context, Server } from '../lsp/server';

export const COMPLETION_TRIGGERS = ['/', '[', '$', '"'];

interface Offer extends Completion {
  /** Shown beside the label, in place of the detail. */
  readonly statistics?: string;
}

/**
 * VS Code keeps showing a list until the next one comes, so a quick `4` and Enter would accept what was offered for
 * `f`. While a move is half typed, the selected item is therefore the text itself: on that, Enter starts a new line.
 */
function textAsTyped({ section, offset }: SectionOffset, [first]: readonly Completion[]): Completion[] {
  if (first?.kind !== 'move') return [];
  const span = { start: first.span.start, end: offset };
  const typed = section.text.slice(span.start, span.end);
  const isHalfTyped = typed !== '' && typed !== first.filter;
  return isHalfTyped ? [{ span, kind: 'keyword', label: typed, detail: t('as typed') }] : [];
}

/** Moves come in the order of how often the database has them. */
async function offersAt(
  { uri, language }: GameDocument,
  { section, offset }: SectionOffset,
  context: Context,
): Promise<Offer[]> {
  const value = language.id === 'pgn' && valueBeingTyped(section.text, offset);
  if (value) {
    const database = await context.database('typing');
    return database.run(valuesInUse(value, await database.selectAll(EVERY_GAME, 'counting')));
  }
  const own = section.chess?.completions(offset);
  const position = own?.at(0)?.plays?.position;
  if (!own || !position) return own ?? section.analysis.completions?.(offset) ?? [];
  const statisticsOf = await statisticsAt(position, uri, context);
  return own
    .map((offer) => ({ offer, played: offer.plays && statisticsOf(offer.plays.move) }))
    .sort((a, b) => (b.played?.games ?? 0) - (a.played?.games ?? 0))
    .map(({ offer, played }) => ({ ...offer, statistics: played?.brief }));
}

export function provideCompletion(server: Server): void {
  server.onDocument(CompletionRequest.type, 'urgent', async (document, { position }, context) => {
    const { capabilities, isOurs } = context.client;
    const place = document.sectionAt(position);
    const { section } = place;
    const hasLabelDetails = capabilities.textDocument?.completion?.completionItem?.labelDetailsSupport;
    const offered = await offersAt(document, place, context);
    const selected: Offer[] = isOurs ? textAsTyped(place, offered) : [];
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
