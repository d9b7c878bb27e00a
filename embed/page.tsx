// The exported page: the preview's player on its own copy of the core, with a list of moves in place of the text.
import type { BoardHost, FrameOrigin } from '../client/messages';
import { notesPane } from '../client/webview/chess/panes/notes/pane';
import { ChessView } from '../client/webview/chess/view';
import type { ViewFactories } from '../client/webview/player';
import { startPlayer } from '../client/webview/playerPage';
import { errorAfter } from '../core/chess/convert/obstacles';
import { CHESS_LANGUAGES } from '../core/chess/languages';
import type { PageGame } from '../core/chess/page';
import type { ChessStep } from '../core/chess/steps/step';
import { frameAt, navigate, stepUnder, type Cursor } from '../core/language/frame';
import { MoveList } from './moveList';
import './page.css';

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
let step: ChessStep | undefined;

/** All that a player calls if it cannot edit. */
const host: Pick<BoardHost, 'navigate' | 'remember'> = {
  remember: async () => undefined,
  async navigate({ navigation }) {
    show(navigate(analysis, cursor, navigation) ?? cursor);
    return null;
  },
};
const views: ViewFactories = { chess: (player) => new ChessView(player, [notesPane]) };
const player = startPlayer(
  { host: host as BoardHost, canEdit: false, views },
  () => step && <MoveList step={step} onChoose={(index) => player.navigate({ to: 'index', index })} />,
);

function show(target: Cursor): void {
  cursor = target;
  const frame = frameAt(game.text, analysis, cursor);
  step = stepUnder(analysis, cursor);
  if (!frame || !step) return;
  // There is no cursor to put on an error, so the last good move tells why the game stops.
  const stop = step.index === step.lastIndex ? errorAfter(analysis, step) : undefined;
  const fault = stop ? { message: stop.message, squares: stop.squares ?? [] } : frame.fault;
  player.showFrame({ from: NOWHERE, frame: { ...frame, fault } });
}

document.title = game.title;
show(cursor);
