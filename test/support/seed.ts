import fc from 'fast-check';
import { DEFAULT_RUNS } from './runs';

// PROPERTY_SEED and PROPERTY_RUNS turn the quick, repeatable properties into a fuzzer.
fc.configureGlobal({
  seed: Number(process.env.PROPERTY_SEED ?? 1851),
  numRuns: Number(process.env.PROPERTY_RUNS ?? DEFAULT_RUNS),
});
