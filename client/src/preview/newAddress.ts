import { withViewsMoved } from '../../gameViews';
import type { Services } from '../services';
import { isSettingUp, startSetUp } from './setUp';

/**
 * Saving a new game, or editing a read-only one, puts another document in its place. The board goes on there as it was:
 * facing the same way, and setting up if it did.
 */
export async function keepingBoardState<T>(services: Services, work: () => Promise<T>): Promise<T> {
  const { cursor, memory } = services;
  const { state } = memory;
  const wasSettingUp = isSettingUp(services);
  const before = cursor.params?.uri;
  const result = await work();
  const after = cursor.params?.uri;
  if (!before || !after || after === before) return result;
  memory.remember(withViewsMoved(state, before, after));
  if (wasSettingUp) await startSetUp(services);
  return result;
}
