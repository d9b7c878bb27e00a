import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderWith } from './folder';
import { ROOT, findProgram } from './machine';

function program(script) {
  const folder = folderWith({ engine: `#!/bin/sh\necho $$ >> pids\n${script}` });
  chmodSync(join(folder, 'engine'), 0o755);
  const lines = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8').trim().split('\n') : [];
  return {
    path: join(folder, 'engine'),
    heard: () => lines('heard'),
    started: () => lines('pids'),
    alive: () => lines('pids').filter(isAlive),
  };
}

/** A process that has ended but has no parent left to collect it counts as ended. */
function isAlive(pid) {
  try {
    process.kill(Number(pid), 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export const ANSWER = 'echo "info depth 1 score cp 10 pv e2e4"; echo "bestmove e2e4"';

/** An engine that runs `firstGo` on its first search ever, and answers properly from then on. */
export const fakeEngine = (firstGo = ANSWER, options = ['MultiPV type spin default 1 min 1 max 9']) =>
  program(`while read -r line; do
  echo "$line" >> heard
  case "$line" in
    uci) ${options.map((option) => `echo "option name ${option}"; `).join('')}echo uciok ;;
    isready) echo readyok ;;
    go*) if [ -e went ]; then ${ANSWER}; else touch went; ${firstGo}; fi ;;
    quit) exit ;;
  esac
done`);

/** An engine that is deaf from the first such command until it is told that it has loaded. */
export function slowEngine(command) {
  const engine = program(`while read -r word rest; do
  if [ "$word" = ${command} ]; then touch loading; until [ -e loaded ]; do sleep 0.05; done; fi
  case "$word" in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go) ${ANSWER} ;;
    quit) exit ;;
  esac
done`);
  const beside = (name) => join(dirname(engine.path), name);
  return {
    ...engine,
    isLoading: () => existsSync(beside('loading')),
    finishLoading: () => writeFileSync(beside('loaded'), ''),
  };
}

export const notAnEngine = program;

/** The real Stockfish, with a record of each process. */
export const watchedStockfish = () => program(`exec "${findProgram('stockfish')}"`);

/** The same for the engine that we ship, which a server in the test's own process would not find. */
export const watchedBuiltIn = () =>
  program(`exec "${process.execPath}" "${ROOT}/node_modules/stockfish/bin/stockfish-19-lite-single.js"`);
