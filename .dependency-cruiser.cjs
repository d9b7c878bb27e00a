// The floors of docs/architecture.md. Imports of types count too, unless a rule says otherwise.

/**
 * Forbids each floor to import from any other than those listed before it. A floor may be several folders
 * that know nothing of each other.
 */
function floors(name, ...levels) {
  const all = levels.flat();
  return levels.flatMap((level, height) =>
    [level].flat().map((folder) => {
      const allowed = [folder, ...levels.slice(0, height).flat()];
      const others = all.filter((each) => !allowed.includes(each));
      return { name, from: { path: `^${folder}/` }, to: { path: `^(${others.join('|')})/` } };
    }),
  );
}

/** The same, and nothing may import a folder that is not listed, or a file at the top. */
function closedFloors(name, parent, ...levels) {
  return floors(name, ...inside(parent, ...levels)).flatMap((rule) => [
    rule,
    { ...rule, to: { path: `^${parent}/`, pathNot: `^${parent}/(${levels.flat().join('|')})/` } },
  ]);
}

const inside = (parent, ...levels) =>
  levels.map((level) => [level].flat().map((name) => `${parent}/${name}`));
const SMALL_GAMES = ['droids', 'snake', 'tictactoe', 'chifoumi'];

const RULES = [
  { name: 'no-cycle', from: {}, to: { circular: true } },
  {
    name: 'the-kernel-shares-only-numbers',
    from: { path: '^kernel/' },
    to: { pathNot: '^(kernel/|core/text/codes\\.ts|core/chess/pgn/read/tape\\.ts)' },
  },
  ...floors('wrong-way', 'core', 'kernel', 'node', 'workspace', ['server', 'cli', 'library']),
  ...closedFloors(
    'wrong-way-in-workspace',
    'workspace',
    'engine',
    ['scheduling', 'documents', 'questions'],
    ['snapshot', 'disk'],
    'database',
  ),
  ...closedFloors(
    'wrong-way-in-server',
    'server/src',
    'protocol',
    'lsp',
    ['problems', 'copies', 'review', 'database', 'files', 'snake'],
    ['repertoire', 'rename'],
    ['engine', 'report'],
    ['diagnostics', 'board', 'training'],
    'language',
  ),
  {
    name: 'the-web-server-needs-no-node',
    from: { path: '^server/src/browser' },
    to: { path: '^node/', reachable: true },
  },
  ...floors(
    'wrong-way-in-core',
    ...inside(
      'core',
      ['text', 'work'],
      'language',
      ['chess', 'games'],
      'database',
      ['repertoire', 'fetch', 'versions'],
      ['training', 'report'],
    ),
  ),
  ...floors(
    'wrong-way-in-chess',
    ...inside(
      'core/chess',
      'rules',
      'tree',
      ['steps', 'repair'],
      ['pgn', 'movefile', 'engine'],
      'motifs',
      ['positions', 'chessbase'],
      ['convert', 'study'],
      ['paper', 'markdown'],
      'reading',
    ),
  ),
  ...floors('no-game-imports-another', ...inside('core/games', 'grid', SMALL_GAMES)),
  {
    name: 'only-the-top-lists-languages',
    from: { path: '^core/(text|language|(chess|games)/[^/]+)/' },
    to: { path: '^core/((chess|games)/)?[^/]+$' },
  },
  {
    name: 'core-is-pure',
    from: { path: '^core/' },
    to: { pathNot: '^core/|@vscode/l10n|ts-fsrs|markdown-it|node-diff3' },
  },
  {
    name: 'nothing-stands-on-a-page',
    from: { path: '^(core|node|workspace|server|cli|library)/' },
    to: { path: '^(client|embed)/' },
  },
  {
    name: 'client-imports-only-types',
    from: { path: '^client/' },
    to: { path: '^(core|node|workspace|server|cli|library|embed)/', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'embed-stands-alone',
    from: { path: '^embed/' },
    to: { path: '^(node|workspace|server|cli|library|client/src)/|vscode$' },
  },
];

module.exports = {
  forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })),
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' }, exclude: 'generated' },
};
