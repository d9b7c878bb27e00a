import type { EngineTurn } from '../../messages';
import { engineChoice } from '../engine/choice';
import type { Services } from '../services';

/** Writes the user's move and the engine's answer as one edit, so that one undo takes back both. */
export async function playTurn(
  { connection, controls }: Services,
  { move, strength, from }: EngineTurn,
): Promise<string | undefined> {
  const choice = engineChoice();
  if ('refusal' in choice) return choice.refusal;
  const reply = await connection.request('scoresheet/reply', {
    uri: from.uri,
    ...from.place,
    move,
    strength,
    ...choice,
  });
  if (!reply || 'refusal' in reply) return reply?.refusal;
  return (await controls.act({ kind: 'moves', moves: reply.moves }, from)) ?? reply.failure;
}
