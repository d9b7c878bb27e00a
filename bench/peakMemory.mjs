// Loaded with --import: prints the process's peak resident memory, in kilobytes, as it ends.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => process.stderr.write(`${process.resourceUsage().maxRSS}\n`));
