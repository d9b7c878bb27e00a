// A duplicate game as the editor shows it, and the fix that deletes one copy.
import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import type { Diagnostic, Range, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { DUPLICATE_GAME, copyMessage } from '../../../core/database/copies/finder';
import { poorerCopy } from '../../../core/database/copies/poorerCopy';
import { haveSamePlayers, takeOverTags } from '../../../core/database/copies/tags';
import { capped } from '../../../core/language/problems';
import { textOf } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { lineEnd } from '../../../core/text/lines';
import { overlaps } from '../document/changes';
import type { GameDocument } from '../document/document';
import { SEVERITIES, SOURCE } from '../features/severities';
import type { Session } from '../session';
import type { CopyPair, PlacedGame } from './search';

const MOST_OFFERED = 8;

/** Counted from the section's start. Kept, since each keystroke asks again for all of them. */
const firstLines = new WeakMap<PlacedGame, Range>();

function firstLineOf(game: PlacedGame): Range {
  const { section } = game;
  let local = firstLines.get(game);
  if (!local) {
    const end = Math.min(game.end, lineEnd(section.text, game.start));
    firstLines.set(
      game,
      (local = { start: section.localPositionAt(game.start), end: section.localPositionAt(end) }),
    );
  }
  return { start: section.inDocument(local.start), end: section.inDocument(local.end) };
}

function lineNumberOf(game: PlacedGame): number {
  return firstLineOf(game).start.line + 1;
}

export function copyDiagnostics({ copies, capabilities }: Session, document: GameDocument): Diagnostic[] {
  const hasRelated = capabilities.textDocument?.publishDiagnostics?.relatedInformation;
  const findings = copies.pairsOf(document).map((pair) => ({
    range: firstLineOf(pair.later),
    severity: 'warning' as const,
    code: DUPLICATE_GAME,
    message: copyMessage(pair, lineNumberOf(pair.earlier)),
    relatedInformation: hasRelated
      ? [{ location: { uri: document.uri, range: firstLineOf(pair.earlier) }, message: t('The other copy') }]
      : undefined,
  }));
  const shown = capped(findings, (last, notice) => ({ ...last, ...notice, relatedInformation: undefined }));
  return shown.map((finding) => ({ ...finding, severity: SEVERITIES.warning, source: SOURCE }));
}

/** The game with the empty lines after it. */
function deletionOf({ section, start, end }: PlacedGame): TextEdit {
  const gap = section.text.slice(end).search(/\S|$/);
  return { range: section.rangeOf({ start, end: end + gap }), newText: '' };
}

function fixFor(pair: CopyPair): { title: string; edits: TextEdit[] } | undefined {
  const [earlier, later] = [pair.earlier, pair.later].map((game) => textOf(game.section.text, game));
  const poorer = poorerCopy(earlier, later);
  if (!poorer || !haveSamePlayers(earlier, later)) return undefined;
  const title =
    poorer === 'later' ? t('Delete this copy') : t('Delete the copy at line {0}', lineNumberOf(pair.earlier));
  const kept = poorer === 'later' ? pair.earlier : pair.later;
  const tags = (poorer === 'later' ? takeOverTags(earlier, later) : takeOverTags(later, earlier)).map(
    ({ start, end, text }) => ({ start: kept.start + start, end: kept.start + end, text }),
  );
  return {
    title: tags.length === 0 ? title : t('{0}, and give its further tags to the other', title),
    edits: [deletionOf(pair[poorer]), ...kept.section.textEdits(tags)],
  };
}

export function copyActions(
  { copies }: Session,
  document: GameDocument,
  { range, context }: CodeActionParams,
  workspaceEdit: (edits: TextEdit[]) => WorkspaceEdit,
): CodeAction[] {
  const touched = copies.pairsOf(document).filter(({ later }) => overlaps(firstLineOf(later), range));
  return touched.slice(0, MOST_OFFERED).flatMap((pair) => {
    const fix = fixFor(pair);
    const diagnostics = context.diagnostics.filter(
      (each) => each.code === DUPLICATE_GAME && overlaps(each.range, firstLineOf(pair.later)),
    );
    return fix
      ? { title: fix.title, kind: CodeActionKind.QuickFix, diagnostics, edit: workspaceEdit(fix.edits) }
      : [];
  });
}
