// Options that chess and the small games share.
import { MOST_THREADS } from '../node/pool';
import type { Arguments, OptionTable } from './command';

export const STEP_OPTION: OptionTable = {
  step: { short: 's', help: 'one move at a time: arrows or n/p, Home, End, q' },
};

export function askedJobs(args: Arguments): number | undefined {
  return args.integer('jobs', 1, MOST_THREADS);
}
