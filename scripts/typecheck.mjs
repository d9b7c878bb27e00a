// Each part is checked against its own platform, so the core cannot reach for Node or the DOM.
import { runNode } from './project.mjs';

runNode('scripts/generate.mjs');
for (const part of [
  'core',
  'kernel',
  'node',
  'workspace',
  'server',
  'cli',
  'library',
  'client',
  'client/webview',
  'embed',
  'scripts',
]) {
  runNode('node_modules/typescript/bin/tsc', '--project', part);
}
