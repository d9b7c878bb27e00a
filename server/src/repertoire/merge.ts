// Merges the games that the user picked into one tree.
import { treesOf } from '../../../core/chess/convert/trees';
import type { Refusal } from '../../../core/language/contract';
import { languageWithId } from '../../../core/languages';
import { Merger } from '../../../core/repertoire/merge';
import { t } from '../../../core/text/l10n';
import { locator } from '../../../core/text/lines';
import type { Work } from '../../../core/work/work';
import { asFinished } from '../../../workspace/documents/finished';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { uriName } from '../../../workspace/snapshot/uris';
import type { Server } from '../lsp/server';
import type { RepertoireRequests } from '../protocol/repertoire';

function* merged(
  snapshot: Snapshot,
  params: RepertoireRequests['scoresheet/merge']['params'],
): Work<{ text: string } | Refusal> {
  const merger = new Merger(params);
  for (const { text, language: id, uri, line } of params.games) {
    const language = languageWithId(id);
    if (!language?.isChess) continue;
    const finished = asFinished(text, snapshot.documents.get(uri)?.options);
    for (const { tree, faults } of treesOf(language, finished.text, finished.options)) {
      if (!tree || faults.length > 0) {
        const [{ start, message }] = faults;
        const place = `${uriName(uri)}:${line + locator(text)(start).line + 1}`;
        return { refusal: t('Nothing was merged, since a game has an error. {0}: {1}', place, message) };
      }
      if (!merger.add(tree)) break;
    }
    yield;
  }
  const result = merger.result();
  return 'excess' in result
    ? { refusal: t('The merged game is too large, so cut its lines. {0}', result.excess) }
    : result;
}

export function serveMerge(server: Server): void {
  server.answer('scoresheet/merge', 'background', (params, { snapshot, task }) =>
    task.run(merged(snapshot, params)),
  );
}
