/**
 * Gives a function that starts `work`. Calls that come while it runs lead to one more run, after it. So a burst of
 * changes builds no backlog, and does not starve the run that is under way. `work` must not reject.
 */
export function coalesce(work: (isOutdated: () => boolean) => Promise<void>): () => void {
  let isRunning = false;
  let isOutdated = false;

  async function runUntilCurrent(): Promise<void> {
    isRunning = true;
    while (isOutdated) {
      isOutdated = false;
      await work(() => isOutdated);
    }
    isRunning = false;
  }

  return () => {
    isOutdated = true;
    if (!isRunning) void runUntilCurrent();
  };
}
