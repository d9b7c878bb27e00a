import type { Period } from '../../core/fetch/period';
import type { Destination } from './destination';
import type { FetchRequest } from './types';

/** One fetch of games, as the code for each site sees it. */
export interface Job {
  readonly request: FetchRequest;
  readonly period: Period;
  readonly destination: Destination;
  /** For the report. */
  readonly remarks: string[];
}
