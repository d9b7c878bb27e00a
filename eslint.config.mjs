import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', '**/generated', '.vscode-test', 'test-output'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['{core,node,workspace,server,cli,library,client,embed}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-inferrable-types': 'off',
    },
  },
  {
    files: ['core/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The core has no clock.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Seed it.' }],
    },
  },
  // AssemblyScript's integers have 64 bits.
  { files: ['kernel/**'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
