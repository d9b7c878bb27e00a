// The lines that make git use our diff and merge. Git runs the commands in a shell, on Windows too.

export const ATTRIBUTES: readonly string[] = ['*.pgn', '*.PGN', '*.chess'].map(
  (pattern) => `${pattern} diff=scoresheet merge=scoresheet`,
);

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * Defines `run`. It names our files in full, since a git that a desktop program started has a shorter PATH than a
 * terminal. An upgrade can move them, and the PATH is then tried.
 */
function runFunction(node: string, script: string): string {
  const [program, file] = [node, script].map(shellQuoted);
  return `run() { if test -x ${program} && test -f ${file}; then ${program} ${file} "$@"; else scoresheet "$@"; fi; }`;
}

/**
 * Git takes any failure for a conflict, and keeps the file as the command left it. If that is untouched, it holds our
 * side with no marker, so git's own merge is run.
 */
function mergeDriver(run: string): string {
  const hash = '$(git hash-object --no-filters %A)';
  return [
    run.replaceAll('%', '%%'),
    `before=${hash}`,
    'run merge-file --name %P --marker-size %L -L %X -L %S -L %Y %A %O %B && exit',
    `test $before = ${hash} || exit 1`,
    'echo "scoresheet did not merge" %P "so git merges its lines" >&2',
    'git merge-file --marker-size %L -L ours -L base -L theirs %A %O %B || exit 1',
  ].join('; ');
}

/** Git stops at a diff that fails, so its own takes over. */
function diffCommand(run: string): string {
  return `${run}; show() { run diff --git -- "$@" || git --no-pager diff --no-index --no-ext-diff -- "$2" "$5" || true; }; show`;
}

/** The settings of the repository's own config. */
export function settingsFor(node: string, script: string): [string, string][] {
  const run = runFunction(node, script);
  return [
    ['merge.scoresheet.name', 'chess games, merged by their moves'],
    ['merge.scoresheet.driver', mergeDriver(run)],
    ['diff.scoresheet.command', diffCommand(run)],
  ];
}
