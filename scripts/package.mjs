// Writes scoresheet.vsix at the root, from what the build left in dist/.
import { runNode } from './project.mjs';

// The project has no public address for vsce to point the README's links at.
const unhosted = ['--allow-missing-repository', '--no-rewrite-relative-links'];
runNode(
  'node_modules/@vscode/vsce/vsce',
  'package',
  '--no-dependencies',
  ...unhosted,
  '--out',
  'scoresheet.vsix',
);
