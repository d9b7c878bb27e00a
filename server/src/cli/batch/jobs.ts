// The work that can be done on one chunk, on any thread.
import type { Options } from '../../core/language';
import { languageWithId } from '../../core/languages';
import { check } from '../../core/problems';
import type { Excerpt } from '../io/chunks';
import { locate, type Located } from '../report';

export interface Job extends Excerpt {
  readonly language: string;
  readonly options: Options;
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
