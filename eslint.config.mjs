import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SMALL_GAMES = ['droids', 'tictactoe', 'chifoumi', 'snake'];
const CHESS = ['chess', 'movefile', 'pgn'];

const forbid = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });
const folders = (names, message) => ({ regex: `(^|/)(${names.join('|')})/`, message });
const PURE = [
  { regex: '^(?!\\.|@vscode/l10n$)', message: 'The core imports no platform and no package.' },
  folders(
    ['lsp', 'cli', 'engine', 'files', 'scores', 'client'],
    'The core knows nothing of the layers around it.',
  ),
];
const oneGame = (own, others) => ({
  files: own.map((name) => `server/src/core/${name}/**`),
  rules: forbid(...PURE, folders(others, 'No game imports another.')),
});

export default defineConfig(
  { ignores: ['dist', '**/generated', '.vscode-test', 'test-output'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['{client,server,embed}/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-inferrable-types': 'off',
    },
  },
  {
    files: ['server/src/core/**'],
    rules: {
      ...forbid(...PURE),
      'no-restricted-globals': ['error', { name: 'Date', message: 'The core has no clock.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Seed it.' }],
    },
  },
  oneGame(['chess'], [...SMALL_GAMES, 'movefile', 'pgn']),
  oneGame(['movefile'], [...SMALL_GAMES, 'pgn']),
  oneGame(['pgn'], [...SMALL_GAMES, 'movefile']),
  ...SMALL_GAMES.map((game) => oneGame([game], [...CHESS, ...SMALL_GAMES.filter((each) => each !== game)])),
  {
    files: ['server/src/lsp/**'],
    rules: forbid(folders(['cli', 'client'], 'The server stands on the core.')),
  },
  {
    files: ['server/src/{engine,files,scores}/**'],
    rules: forbid(folders(['lsp', 'cli', 'client'], 'The server and the commands both stand on this.')),
  },
  {
    files: ['server/src/cli/**'],
    rules: forbid(folders(['lsp', 'client'], 'Only the server knows LSP.')),
  },
  {
    files: ['client/**'],
    rules: forbid({
      ...folders(['server'], 'The client imports only types from the server.'),
      allowTypeImports: true,
    }),
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
