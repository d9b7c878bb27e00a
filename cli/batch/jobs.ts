// Checks one chunk, on any thread.
import type { ChessOptions } from '../../core/chess/steps/language';
import { check } from '../../core/language/problems';
import { languageWithId } from '../../core/languages';
import type { SourceExcerpt } from '../../node/files/chunks';
import { locate, type Located } from '../report';

export interface Job extends SourceExcerpt {
  readonly language: string;
  readonly options: ChessOptions;
}

export interface Outcome {
  readonly games: number;
  readonly plies: number;
  readonly problems: readonly Located[];
}

export function doJob(job: Job): Outcome {
  const language = languageWithId(job.language);
  if (!language) throw new Error(`no language ${job.language}`);
  const { games, plies, problems } = check(language, job.text, job.options);
  return { games, plies, problems: locate(job, problems) };
}
