import type { Refusal } from '../../../core/language/contract';
import type { CursorParams } from '../../../server/src/protocol';
import type { AnalysisOptions, LiveAnalysis } from '../../../server/src/protocol/study';
import type { Subscriber } from '../../messages';
import { refusalOf, tokenOf } from '../commonHost';
import type { Connection } from '../connection';
import { engineChoice } from '../engine/choice';

let lastId = 0;

/** Runs the engine on the position at `place`, until it ends or is called off. */
export async function analyse(
  connection: Connection,
  place: CursorParams,
  { lineCount, isDeep, isThreat }: AnalysisOptions,
  { signal, next }: Subscriber<LiveAnalysis | Refusal>,
): Promise<void> {
  const choice = engineChoice();
  if ('refusal' in choice) return next(choice);
  const id = ++lastId;
  const report = (result: LiveAnalysis | Refusal): unknown => signal.aborted || next(result);
  // Those of the last search may still be on their way.
  const listener = connection.on('scoresheet/analysis', (news) => news.id === id && report(news));
  const params = { ...place, lineCount, isDeep, isThreat, ...choice, id };
  report(await connection.request('scoresheet/analyse', params, tokenOf(signal)).catch(refusalOf));
  listener.dispose();
}
