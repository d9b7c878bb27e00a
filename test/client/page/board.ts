// The board's page, on a host that edits a text with the real core.
import { vi } from 'vitest';
import { startPlayer } from '../../../client/webview/playerPage';
import { EDITOR_VIEWS } from '../../../client/webview/views';
import { gameInView } from '../../../core/chess/reading/gameInView';
import { cursorOnListed, graphsAt, moveListAt, stretchAfterJump } from '../../../core/chess/reading/reader';
import { setUpFrame } from '../../../core/chess/steps/setUpFrame';
import { frameAt, navigate, stepUnder } from '../../../core/language/frame';
import { languageWithId } from '../../../core/languages';
import { applyEdits } from '../../../core/text/edits';

/** `|` in the text marks the cursor. Input is answered at the next `flush`. */
export function openBoard(
  marked,
  { language = 'pgn', state = {}, views = EDITOR_VIEWS, canEdit = true, ask } = {},
) {
  let cursor;
  let isSettingUp = false;
  let held;
  let queue = Promise.resolve();
  const analysis = () => languageWithId(language).analyze(board.text, {});
  const inTurn = (work) => (argument) =>
    (queue = queue.then(() => {
      const refusal = work(argument);
      board.sendFrame();
      return refusal ?? null;
    }));

  const edit = inTurn(({ action }) => {
    const before = analysis();
    const change = before.act(stepUnder(before, cursor), action);
    if ('refusal' in change) return change.refusal;
    board.text = applyEdits(board.text, change.edits);
    cursor = { offset: change.cursor };
  });
  const subscribe = async (query, subscriber) =>
    query.method === 'scoresheet/graphs'
      ? subscriber.next(graphsAt(analysis(), cursor))
      : void board.subscriptions.push({ ...query, ...subscriber });
  const textId = () => `${board.text} ${frameAt(board.text, analysis(), cursor).game.number}`;
  const destination = ({ navigation, isOnMainLine }) =>
    navigation.to === 'listed'
      ? cursorOnListed(analysis(), cursor, navigation.key)
      : navigate(analysis(), cursor, navigation, isOnMainLine);
  const host = {
    act: edit,
    write: edit,
    playTurn: vi.fn(({ move }) =>
      edit({ action: { kind: 'moves', moves: [move ?? [], board.replies.shift()].flat() } }),
    ),
    navigate: inTurn((step) => void (cursor = destination(step) ?? cursor)),
    resized: vi.fn(),
    holdStretch: async (stretch) => void (held = stretch),
    showText: vi.fn(),
    setUp: inTurn(({ isOn }) => void (isSettingUp = isOn)),
    remember: vi.fn(),
    runCommand: vi.fn(),
    openGame: vi.fn(),
    watch: subscribe,
    analyse: subscribe,
    ask: ask ?? vi.fn(async ({ params }) => moveListAt(analysis(), cursor, params, textId())),
  };
  const player = startPlayer({ host, canEdit, views });
  const board = {
    player,
    host,
    subscriptions: [],
    /** The engine's next moves, in a game against it. */
    replies: [],
    /** As when the user types in the text, or turns to another file. */
    setText(text, uri = 'file:///game') {
      Object.assign(board, { text: text.replace('|', ''), uri });
      cursor = { offset: text.indexOf('|') };
      board.sendFrame();
    },
    sendFrame(review?) {
      const frame = frameAt(board.text, analysis(), cursor);
      if (isSettingUp) Object.assign(frame, setUpFrame(stepUnder(analysis(), cursor).seek(0), undefined));
      const game = analysis().isChess
        ? gameInView(board.text, stepUnder(analysis(), cursor), textId())
        : undefined;
      const list = game && stretchAfterJump(analysis(), cursor, game, held);
      player.showFrame({ from: { uri: board.uri }, frame, game, list, review });
    },
  };
  player.changeState(state);
  board.setText(marked);
  player.focus();
  return board;
}
