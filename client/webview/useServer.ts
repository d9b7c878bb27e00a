import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ServerAnswer, ServerMethod, ServerQuery } from '../messages';
import type { Player } from './player';

export interface LatestAnswer<M extends ServerMethod> {
  /** The last one stays until the next one comes, so that nothing flickers. */
  readonly answer?: ServerAnswer<M>;
  /** Whether it answers the query and the key that were last given. */
  readonly isCurrent: boolean;
}

/**
 * Asks the language server about the frame on show, for as long as the component is drawn. It asks again when
 * the query or `key` changes, and when a game in the workspace does. `key` is what the answer depends on, such as a FEN.
 */
export function useServer<M extends ServerMethod>(
  player: Player,
  query: ServerQuery<M>,
  key: unknown,
): LatestAnswer<M> {
  const wanted = JSON.stringify([query, key]);
  const latest = useRef<{ asked?: string; answer?: ServerAnswer<M> }>({});
  useLayoutEffect(() => {
    const call = new AbortController();
    const next = (answer: ServerAnswer<M>): void => {
      latest.current = { asked: wanted, answer };
      player.redraw();
    };
    void player.host.watch(query, { signal: call.signal, next });
    return () => call.abort();
  }, [wanted]);
  return { answer: latest.current.answer, isCurrent: latest.current.asked === wanted };
}
