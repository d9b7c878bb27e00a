// The exported page: the preview's player and its Moves pane, on its own copy of the core.
import type { BoardHost, FrameOrigin } from '../client/messages';
import { movesPane } from '../client/webview/chess/panes/moves/pane';
import { ChessView } from '../client/webview/chess/view';
import type { ViewFactories } from '../client/webview/player';
import { startPlayer } from '../client/webview/playerPage';
import { CHESS_LANGUAGES } from '../core/chess/languages';
import type { PageGame } from '../core/chess/page';
import { gameInView } from '../core/chess/reading/gameInView';
import type { BoardNavigation, MoveListQuery } from '../core/chess/reading/moveList';
import { cursorOnListed, graphsAt, moveListAt } from '../core/chess/reading/reader';
import { frameAt, gameIndexAt, navigate, stepUnder, type Cursor } from '../core/language/frame';

/** Only edits need to know where a frame was taken. */
const NOWHERE: FrameOrigin = {
  uri: '',
  version: 0,
  place: { position: { line: 0, character: 0 } },
  movesByHand: 0,
};

const game = JSON.parse(document.getElementById('game')?.textContent ?? '') as PageGame;
const language = CHESS_LANGUAGES.find(({ id }) => id === game.language) ?? CHESS_LANGUAGES[0];
const analysis = language.analyze(game.text, game.options);
let cursor: Cursor = { offset: analysis.games.at(0)?.span.start ?? 0, index: 0 };

function textId(): string {
  return String(gameIndexAt(analysis, cursor.offset));
}

function destination(navigation: BoardNavigation, isOnMainLine?: boolean): Cursor | undefined {
  if (navigation.to === 'listed') return cursorOnListed(analysis, cursor, navigation.key);
  return navigate(analysis, cursor, navigation, isOnMainLine);
}

/** All that a player with only that pane calls, if it cannot edit. */
const host = {
  remember: async () => undefined,
  holdStretch: async () => undefined,
  ask: async ({ params }: { params: MoveListQuery }) => moveListAt(analysis, cursor, params, textId()),
  watch: async (_: unknown, answers: { next(graphs: unknown): void }) =>
    answers.next(graphsAt(analysis, cursor)),
  async navigate({ navigation, isOnMainLine }: { navigation: BoardNavigation; isOnMainLine?: boolean }) {
    show(destination(navigation, isOnMainLine) ?? cursor);
    return null;
  },
};
const views: ViewFactories = { chess: (player) => new ChessView(player, [movesPane]) };
const player = startPlayer({ host: host as unknown as BoardHost, canEdit: false, views });

function show(target: Cursor): void {
  cursor = target;
  const frame = frameAt(game.text, analysis, cursor);
  const step = stepUnder(analysis, cursor);
  if (frame && step) player.showFrame({ from: NOWHERE, frame, game: gameInView(game.text, step, textId()) });
}

document.title = game.title;
show(cursor);
