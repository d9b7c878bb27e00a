import type { Refusal } from '../../../core/language/contract';
import type { CursorParams } from '../../../server/src/protocol';
import type { LiveAnalysis } from '../../../server/src/protocol/study';
import type { Subscriber } from '../../messages';
import { refusalOf, tokenOf } from '../commonHost';
import type { Connection } from '../connection';
import { engineChoice } from '../engineChoice';

/** Runs the engine on the position `fen`, which the text has at `params`, until it ends or is called off. */
export async function analyse(
  connection: Connection,
  params: CursorParams,
  fen: string,
  { signal, next }: Subscriber<LiveAnalysis | Refusal>,
): Promise<void> {
  const choice = engineChoice();
  if ('refusal' in choice) return next(choice);
  const report = (result: LiveAnalysis | Refusal): void => {
    // The server's notifications name no request, and those of the last search may still be on their way.
    if (!signal.aborted && ('refusal' in result || result.fen === fen)) next(result);
  };
  const listener = connection.on('scoresheet/analysis', report);
  const search = connection.request('scoresheet/analyse', { ...params, ...choice }, tokenOf(signal));
  report(await search.catch(refusalOf));
  listener.dispose();
}
