import fc from 'fast-check';

export const DEFAULT_RUNS = 150;

/** Options for a slow property: `runs` runs by default, and more or fewer in proportion to PROPERTY_RUNS. */
export const scaledRuns = (runs) => ({
  numRuns: Math.ceil((runs * fc.readConfigureGlobal().numRuns) / DEFAULT_RUNS),
});
