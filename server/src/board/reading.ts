// The requests behind the Moves pane, and what each frame says of the whole game.
import { gameInView, type GameInView } from '../../../core/chess/reading/gameInView';
import { graphsAt, moveListAt } from '../../../core/chess/reading/reader';
import { gameIndexAt } from '../../../core/language/frame';
import { sidesOf } from '../../../core/repertoire/ownGames';
import { t } from '../../../core/text/l10n';
import { memo } from '../../../core/work/memo';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { chessStepAt, focusAt, type Focus } from '../lsp/focus';
import type { Server } from '../lsp/server';

/** Not counted, since a page outlives a restart of the server. */
const idOf = memo<[SectionContent], number>(() => Math.random());

function textIdAt({ section, cursor }: Focus): string {
  return `${idOf(section.content)} ${gameIndexAt(section.analysis, cursor.offset)}`;
}

export function gameInViewAt({ settings: { player } }: Snapshot, focus: Focus): GameInView | undefined {
  const step = chessStepAt(focus);
  return (
    step &&
    gameInView(focus.section.text, step, textIdAt(focus), (tags) => player && sidesOf(tags, player).at(0))
  );
}

export function serveReading(server: Server): void {
  server.answer('scoresheet/moveList', 'urgent', (params, { snapshot }) => {
    const focus = focusAt(snapshot, params);
    const chess = focus?.section.chess;
    return chess
      ? moveListAt(chess, focus.cursor, params, textIdAt(focus))
      : { refusal: t('There is no chess game here') };
  });
  server.answer('scoresheet/graphs', 'urgent', (params, { snapshot }) => {
    const focus = focusAt(snapshot, params);
    const chess = focus?.section.chess;
    return chess ? graphsAt(chess, focus.cursor) : { refusal: t('There is no chess game here') };
  });
}
