// Whether the board edits the start position rather than plays. That is in no text, so the host keeps it.
import type { Services } from '../services';

export function isSettingUp({ cursor, memory }: Services): boolean {
  return cursor.params !== undefined && cursor.params.uri === memory.state.settingUp;
}

/** For the game at the cursor. */
export async function startSetUp({ cursor, controls, memory }: Services): Promise<void> {
  const uri = cursor.params?.uri;
  await controls.navigate({ to: 'first' }, false, uri);
  memory.remember({ settingUp: uri });
}

export function endSetUp({ memory }: Services): void {
  memory.remember({ settingUp: null });
}

/** Saving a new game, or editing a read-only one, puts another document in its place. The setting up goes on there. */
export async function keepingSetUp<T>(services: Services, work: () => Promise<T>): Promise<T> {
  const { cursor } = services;
  const before = isSettingUp(services) ? cursor.document : undefined;
  const result = await work();
  if (before && cursor.document && cursor.document !== before) await startSetUp(services);
  return result;
}
