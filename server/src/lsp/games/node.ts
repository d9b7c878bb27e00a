import type { Session } from '../session';

export function serveGames(session: Session): void {
  session.answer('scoresheet/gameQuery', () => null);
}
