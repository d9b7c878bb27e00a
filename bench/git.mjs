// merge-file and diff on a large file, against check.
import { writeFileSync } from 'node:fs';
import { fileOf, sized } from './inputs.mjs';
import { interleaved, row } from './tools.mjs';

/**
 * Adds a comment to the first game after a share of the text.
 * @param {string} text
 * @param {number} share
 * @returns {string}
 */
function annotated(text, share) {
  const from = Math.floor(text.length * share);
  const at = from + text.slice(from).search(/ 2\. ?[A-Za-z]/);
  if (at < from) throw new Error('No game to annotate');
  return `${text.slice(0, at)} {new at ${share}}${text.slice(at)}`;
}

/**
 * @param {string} games
 * @returns {void}
 */
export function benchGit(games) {
  const text = sized(games, 10);
  const ourText = annotated(text, 0.3);
  const [ours, base, theirs] = Object.entries({ ourText, text, theirText: annotated(text, 0.7) }).map(
    ([name, version]) => fileOf(`${name}.pgn`, version),
  );
  const scoresheet = [process.execPath, 'dist/scoresheet.js'];
  const commands = {
    check: [...scoresheet, 'check', '--quiet', ours, base, theirs],
    merge: [...scoresheet, 'merge-file', ours, base, theirs],
    diff: [...scoresheet, 'diff', base, ours],
  };
  const { check, merge, diff } = interleaved(commands, 7, () => writeFileSync(ours, ourText));
  console.log('Three versions of a 10 MB file, in which each side changed one game');
  row('check, on all three', `${check.toFixed(0)} ms`);
  row(
    'merge-file',
    `${merge.toFixed(0)} ms`,
    `${(merge / check).toFixed(2)} of check, against a target of 2`,
  );
  row('diff, of two', `${diff.toFixed(0)} ms`);
}
