// A duplicate game as the editor shows it, and the fix that deletes one copy.
import type { Range } from 'vscode-languageserver';
import { DUPLICATE_GAME, copyMessage } from '../../../core/database/copies/finder';
import { poorerCopy } from '../../../core/database/copies/poorerCopy';
import { haveSamePlayers, takeOverTags } from '../../../core/database/copies/tags';
import { textOf, type Span } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { lineEnd } from '../../../core/text/lines';
import { memo, sameOrNew } from '../../../core/work/memo';
import type { GameDocument } from '../../../workspace/documents/document';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import { Stored } from '../../../workspace/snapshot/snapshot';
import type { DiagnosticSource, QuickFix } from '../lsp/findings';
import { pairsAfterEdit, pairsIn, type CopyPair, type PlacedGame } from './search';

const PAIRS = new Stored<readonly CopyPair[]>([], pairsAfterEdit);

/** Kept, since each keystroke asks again for all of them. */
const localFirstLine = memo((game: Span, content: SectionContent) =>
  content.localRangeOf({ start: game.start, end: Math.min(game.end, lineEnd(content.text, game.start)) }),
);

function firstLineOf({ sections }: GameDocument, { sectionIndex, game }: PlacedGame): Range {
  const section = sections[sectionIndex];
  return section.inDocument(localFirstLine(game, section.content));
}

function fixesFor({ sections }: GameDocument, pair: CopyPair, earlierLine: number): QuickFix[] {
  const textOfGame = ({ sectionIndex, game }: PlacedGame): string =>
    textOf(sections[sectionIndex].text, game);
  const poorer = poorerCopy(textOfGame(pair.earlier), textOfGame(pair.later));
  if (!poorer || !haveSamePlayers(textOfGame(pair.earlier), textOfGame(pair.later))) return [];
  const deleted = pair[poorer];
  const kept = poorer === 'later' ? pair.earlier : pair.later;
  const section = sections[deleted.sectionIndex];
  const emptyLinesAfter = section.text.slice(deleted.game.end).search(/\S|$/);
  const deletion = { start: deleted.game.start, end: deleted.game.end + emptyLinesAfter, text: '' };
  const tags = takeOverTags(textOfGame(kept), textOfGame(deleted)).map(({ start, end, text }) => ({
    start: kept.game.start + start,
    end: kept.game.start + end,
    text,
  }));
  const title = poorer === 'later' ? t('Delete this copy') : t('Delete the copy at line {0}', earlierLine);
  return [
    {
      title: tags.length === 0 ? title : t('{0}, and give its further tags to the other', title),
      edits: [...section.textEdits([deletion]), ...sections[kept.sectionIndex].textEdits(tags)],
    },
  ];
}

export const duplicateGames: DiagnosticSource = {
  find: (document, snapshot) =>
    PAIRS.in(snapshot, document).map((pair) => {
      const earlier = firstLineOf(document, pair.earlier);
      return {
        range: firstLineOf(document, pair.later),
        severity: 'warning',
        code: DUPLICATE_GAME,
        message: copyMessage(pair, earlier.start.line + 1),
        related: [{ location: { uri: document.uri, range: earlier }, message: t('The other copy') }],
        fixes: () => fixesFor(document, pair, earlier.start.line + 1),
      };
    }),

  async afterPause({ snapshot, task, store }) {
    for (const document of snapshot.documents.values()) {
      const pairs = document.language.id === 'pgn' ? await task.run(pairsIn(document)) : [];
      store.set(PAIRS, (last) => sameOrNew(pairs, last), document);
    }
  },
};
