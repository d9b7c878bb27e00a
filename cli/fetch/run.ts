import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Period } from '../../core/fetch/period';
import { readSource, usualName, type GameSource } from '../../core/fetch/source';
import { quoted } from '../../core/text/printable';
import { readPeriod } from '../../node/fetch/dates';
import { fetchGames } from '../../node/fetch/fetchGames';
import { pgnPathFor } from '../../node/fetch/outputPath';
import type { FetchReport, Output, Send } from '../../node/fetch/types';
import { EXIT, Failure, usageFailure } from '../../node/files/failure';
import type { Arguments } from '../command';
import { filtersIn, wrongCall } from '../database/filterOptions';
import { drained, stderr, stdout } from '../io/output';
import { ProgressLine } from '../io/progress';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function sourceIn({ operands }: Arguments): GameSource {
  if (operands.length === 0) throw usageFailure('no SOURCE given');
  if (operands.length > 1) throw usageFailure(`expected one SOURCE, got ${operands.length}`);
  const source = readSource(operands[0]);
  if (typeof source === 'string') throw usageFailure(source);
  return source;
}

function periodIn(args: Arguments, { kind }: GameSource): Period {
  const filters = filtersIn(args);
  if (filters.length > 0 && kind !== 'player' && kind !== 'masters')
    throw usageFailure(`--${filters[0].name} narrows only a player's games, or masters`);
  const period = readPeriod(filters);
  if ('reason' in period) throw wrongCall(period);
  return period;
}

function pathFor(source: GameSource, path: string): string {
  if (/^$|^-|[*?]/.test(path))
    throw usageFailure(`--out takes the name of one file or folder, not ${quoted(path)}`);
  const isFolder = /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());
  if (source.kind !== 'masters') return isFolder ? join(path, usualName(source)) : pgnPathFor(path);
  if (!isFolder && /\.(pgn|zst)$/i.test(path))
    throw usageFailure(`masters comes as packed files, so --out takes a folder, not ${quoted(path)}`);
  return path;
}

function outputIn(args: Arguments, source: GameSource, progress: ProgressLine): Output {
  const path = args.text('out');
  if (path !== undefined) return { path: pathFor(source, path) };
  return {
    async print(text) {
      progress.clear();
      stdout.writeText(text);
      stdout.flush();
      await drained();
      return !stdout.isClosed;
    },
  };
}

/** Node's own `fetch` knows no proxy. */
async function sender(): Promise<{ send: Send; close(): Promise<void> }> {
  const { fetch, EnvHttpProxyAgent } = await import('undici');
  try {
    const dispatcher = new EnvHttpProxyAgent({ proxyTunnel: false });
    return {
      send: (address, options) => fetch(address, { ...options, dispatcher }),
      close: () => dispatcher.destroy(),
    };
  } catch {
    // The library's message would show the proxy's password.
    throw usageFailure('HTTPS_PROXY and HTTP_PROXY take an address such as http://proxy.example:8080');
  }
}

/** The first Ctrl+C lets the games that have come be saved. A second one does not wait for that. */
async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<[T, boolean]> {
  const controller = new AbortController();
  const stop = (): void => (controller.signal.aborted ? process.exit(EXIT.interrupted) : controller.abort());
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    return [await work(controller.signal), controller.signal.aborted];
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}

function exitCodeOf({ failure, conflicts }: FetchReport): number {
  if (failure)
    throw new Failure(failure.message + (failure.needsToken ? ' (LICHESS_TOKEN)' : ''), failure.exitCode);
  if (conflicts.length > 0) stderr.line("--overwrite takes the site's version, and drops your changes");
  return conflicts.length > 0 ? EXIT.invalid : EXIT.ok;
}

export async function runFetch(args: Arguments): Promise<number> {
  const source = sourceIn(args);
  const period = periodIn(args, source);
  const progress = new ProgressLine();
  const output = outputIn(args, source, progress);
  const { send, close } = await sender();
  let latest = '';
  // The line is drawn only so often, and its last text may stand for a long time.
  const redraw = setInterval(() => latest && progress.show(`Fetching: ${latest}`), 100);
  const [report, isInterrupted] = await untilInterrupted((signal) =>
    fetchGames({
      source,
      output,
      period,
      overwrite: args.has('overwrite') || undefined,
      send,
      signal,
      onProgress: (text) => void (latest = text),
      onWait(text) {
        progress.clear();
        stderr.line(text);
      },
    }),
  ).finally(() => {
    clearInterval(redraw);
    progress.clear();
    return close();
  });
  for (const line of report.lines) stderr.line(line);
  return isInterrupted && !report.failure ? EXIT.interrupted : exitCodeOf(report);
}
