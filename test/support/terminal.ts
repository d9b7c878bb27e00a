// A real terminal: a private tmux server, ended with the test.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from './folder';

/** Runs `argv`, then prints `exit N` and whether the terminal's modes are as they were. */
export function startTerminal(argv, { cwd = folderWith(), columns = 100, rows = 40, env = {} } = {}) {
  const socket = ['-u', '-f', '/dev/null', '-S', join(folderWith(), 'tmux')];
  const tmux = (...args) =>
    execFileSync('tmux', [...socket, ...args], { env: { ...process.env, ...env } }).toString();
  const script =
    'trap : INT; modes=$(stty -g); "$@"; code=$?; [ "$modes" = "$(stty -g)" ] && echo "modes restored"; echo "exit $code"; sleep 600';
  tmux(
    'new-session',
    '-d',
    '-x',
    String(columns),
    '-y',
    String(rows),
    '-c',
    cwd,
    'sh',
    '-c',
    script,
    'sh',
    ...argv,
  );
  onTestFinished(() => void spawnSync('tmux', [...socket, 'kill-server']));
  const screen = () => tmux('capture-pane', '-p');
  return {
    tmux,
    screen,
    press: (...keys) => tmux('send-keys', ...keys),
    shows: (text) => expect.poll(screen).toMatch(text),
    /** The process of `argv`. */
    pid: () => Number(execFileSync('pgrep', ['-P', tmux('display', '-p', '#{pane_pid}').trim()])),
    async endsRestored(exitCode) {
      await expect.poll(screen).toContain(`modes restored\nexit ${exitCode}\n`);
      expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim()).toBe('0 1 1');
    },
  };
}
