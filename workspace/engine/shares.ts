import type { Engine } from './engine';

/** Gives each engine a run of the items. The runs are fixed beforehand, so the same job gives the same scores. */
export async function shareOut<Item>(
  engines: readonly Engine[],
  items: readonly Item[],
  signal: AbortSignal | undefined,
  work: (engine: Engine, item: Item) => Promise<void>,
): Promise<void> {
  const length = Math.ceil(items.length / engines.length);
  const failures: unknown[] = [];
  const doShare = async (engine: Engine, at: number): Promise<void> => {
    for (const item of items.slice(at * length, (at + 1) * length)) {
      if (signal?.aborted || failures.length > 0) return;
      await work(engine, item).catch((error: unknown) => void failures.push(error));
    }
  };
  // Wait for every engine before throwing. Otherwise one still at work would restart after the caller had quit it.
  await Promise.all(engines.map(doShare));
  if (failures.length > 0) throw failures[0];
}
