// What every request that runs an engine does with its parameters and its failures.
import { whyNotAnalysable } from '../../../core/chess/engine/analysable';
import type { EngineOptions } from '../../../core/chess/engine/options';
import { EngineFailure } from '../../../core/chess/engine/program';
import type { ChessStep } from '../../../core/chess/steps/step';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { memo } from '../../../core/work/memo';
import { DEFAULT_DEPTH } from '../../../workspace/engine/limits';
import { Reviewer } from '../../../workspace/questions/review';
import type { Client } from '../lsp/client';
import type { Context } from '../lsp/server';
import type { EngineChoice, StudyRequests } from '../protocol/study';

const DEEPEST_REVIEW = 40;

export async function orRefusal<T>(work: () => Promise<T>): Promise<T | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof EngineFailure) return { refusal: error.message };
    throw error;
  }
}

/** Says each thing once. */
export const warnerFor: (client: Client) => (message: string) => void = memo((client: Client) => {
  const said = new Set<string>();
  return (message: string) => {
    if (!said.has(message)) client.tell('warning', message);
    said.add(message);
  };
});

/** A setting may hold any JSON. */
export function settingsOf({ engine, options }: EngineChoice): { engine: string; options: EngineOptions } {
  const entries = Object.entries(typeof options === 'object' ? (options ?? {}) : {});
  return {
    engine: String(engine ?? ''),
    options: Object.fromEntries(entries.map(([name, value]) => [name.trim(), String(value ?? '')])),
  };
}

/** Gives nothing if the request is cancelled meanwhile. */
export async function withReviewer<T>(
  choice: EngineChoice,
  { task: { signal }, engines: host, client }: Context,
  work: (reviewer: Reviewer) => Promise<T>,
): Promise<T | undefined> {
  const depth =
    Math.max(1, Math.min(Math.trunc(choice.depth ?? DEFAULT_DEPTH), DEEPEST_REVIEW)) || DEFAULT_DEPTH;
  const reviewer = new Reviewer({
    ...settingsOf(choice),
    host,
    warn: warnerFor(client),
    limit: { depth },
    signal,
  });
  const result = await work(reviewer).finally(() => reviewer.quit());
  return signal.aborted ? undefined : result;
}

export function progressOf(method: keyof StudyRequests, { client }: Context): (share: number) => void {
  return (share) => client.notify('scoresheet/engineProgress', { method, share });
}

export function analysable(step: ChessStep | undefined): ChessStep {
  if (!step) throw new EngineFailure(t('There is no chess game here'));
  const reason = whyNotAnalysable(step);
  if (reason) throw new EngineFailure(reason);
  return step;
}
