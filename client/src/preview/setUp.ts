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
