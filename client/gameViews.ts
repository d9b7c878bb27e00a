// How the reader has arranged each game: which way its board faces, and what is folded. The host and the page share this.
import type { BoardState, GameIdentity, GameView, ShownFrame } from './messages';

const MOST_GAMES = 200;

export function identityOf({ from, frame, game }: ShownFrame): GameIdentity {
  const { number, count } = frame.game;
  return { uri: from.uri, name: game?.name ?? '', number, gamesBelow: count - number };
}

function agreements(a: GameIdentity, b: GameIdentity): number {
  if (a.uri !== b.uri) return 0;
  return Number(a.name === b.name) + Number(a.number === b.number) + Number(a.gamesBelow === b.gamesBelow);
}

/** An edit changes a game's tags, the games above it or those below it, but only one of the three. */
export function isSameGame(a: GameIdentity, b: GameIdentity): boolean {
  return agreements(a, b) >= 2;
}

export function viewOf({ gameViews = [] }: BoardState, shown: ShownFrame | undefined): GameView | undefined {
  const identity = shown && identityOf(shown);
  return identity && gameViews.findLast((view) => isSameGame(view, identity));
}

/** Whether an edit has changed what the game's view is known by. */
export function isViewOutdated(state: BoardState, shown: ShownFrame): boolean {
  const view = viewOf(state, shown);
  return view !== undefined && agreements(view, identityOf(shown)) < 3;
}

export function withView(state: BoardState, shown: ShownFrame, change: Partial<GameView>): BoardState {
  const old = viewOf(state, shown);
  const others = (state.gameViews ?? []).filter((view) => view !== old).slice(1 - MOST_GAMES);
  return { gameViews: [...others, { ...old, ...identityOf(shown), ...change }] };
}

/** For a text that has got another address, or with none, has gone. */
export function withViewsMoved({ gameViews = [] }: BoardState, from: string, to?: string): BoardState {
  const others = gameViews.filter(({ uri }) => uri !== from && uri !== to);
  const moved = to ? gameViews.filter(({ uri }) => uri === from).map((view) => ({ ...view, uri: to })) : [];
  return { gameViews: [...others, ...moved] };
}
