// Writes scoresheet.vsix at the root, from what the build left in dist/.
import { readFileSync, writeFileSync } from 'node:fs';
import { packagedReadme } from './packagedReadme.mjs';
import { runNode } from './project.mjs';

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
writeFileSync(new URL('../dist/readme.md', import.meta.url), packagedReadme(readme));

// vsce refuses a README in which a link or a picture would be broken.
runNode(
  'node_modules/@vscode/vsce/vsce',
  'package',
  '--no-dependencies',
  '--allow-missing-repository',
  '--readme-path',
  'dist/readme.md',
  '--out',
  'scoresheet.vsix',
);
