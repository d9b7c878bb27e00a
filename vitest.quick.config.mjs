// The inner loop: every test that needs no build and no other program, with fewer runs of each property.
import { defineConfig } from 'vitest/config';
import { product } from './vitest.config.mjs';

/** @type {(name: string, folders: string[], isolate: boolean) => object} */
const project = (name, folders, isolate) => ({
  ...product,
  test: {
    ...product.test,
    name,
    include: folders.map((folder) => `test/${folder}.test.ts`),
    env: { PROPERTY_RUNS: '40' },
    isolate,
  },
});

const SHARED = [
  'core',
  'database',
  'repertoire',
  'versions',
  'report',
  'training',
  'files',
  'library',
  'workspace',
  'lsp',
];

export default defineConfig({
  test: {
    projects: [
      // Loading the core anew for each file would take longer than the tests.
      project('shared', [...SHARED.map((folder) => `${folder}/**/*`), 'package/{french,manifest}'], false),
      // Each of these mocks VS Code or the DOM in its own way.
      project('client', ['client/**/*'], true),
    ],
  },
});
