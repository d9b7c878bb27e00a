// Builds and packages, shows the command at work, and opens the same game in VS Code.
import { spawnSync } from 'node:child_process';
import { runNode } from './project.mjs';

const EXAMPLE = 'examples/opera-game.chess';

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function code(...args) {
  const shell = process.platform === 'win32';
  return spawnSync('code', args, { stdio: 'ignore', shell, timeout: 60_000 }).status === 0;
}

runNode('scripts/build.mjs');
runNode('scripts/package.mjs');
console.log(`\n$ chess ${EXAMPLE}`);
runNode('dist/chess.js', EXAMPLE);

const TOUR = 'For a five-minute tour, run "Welcome: Open Walkthrough" and choose Scoresheet.';

if (code('--install-extension', 'scoresheet.vsix', '--force') && code('examples', EXAMPLE)) {
  console.log(
    `\nInstalled the extension and opened ${EXAMPLE}. Ctrl+K V (Cmd+K V) shows the board.\n${TOUR}`,
  );
} else {
  console.log(`
No working \`code\` command is on PATH. To install the extension by hand:
  1. In VS Code, run "Extensions: Install from VSIX..." and choose scoresheet.vsix in this folder.
  2. Open ${EXAMPLE}, and press Ctrl+K V (Cmd+K V) for the board.
${TOUR}`);
}
