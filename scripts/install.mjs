// Installs the development dependencies if any is missing.
import { existsSync, readFileSync } from 'node:fs';
import { run } from './project.mjs';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

if (Object.keys(devDependencies).some((name) => !existsSync(`node_modules/${name}/package.json`))) {
  // A global install from a git URL reaches here with npm's `global` and `omit` settings inherited.
  const local = ['--global=false', '--prefix', '.', '--include=dev'];
  run('npm', ['install', ...local, '--ignore-scripts', '--no-audit', '--no-fund']);
}
