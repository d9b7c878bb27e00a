// The library's types: its entry and what that exports, and nothing of the core behind them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import typescript from 'typescript';

const PUBLIC_FILES = [
  ...'index analyze browser database databaseTypes engine engineTypes filters moves parse position problems read svg tree versions write'
    .split(' ')
    .map((name) => `library/${name}`),
  'core/versions/changes',
  'core/games/tictactoe/board',
];

/** @returns {void} */
export function writeDeclarations() {
  for (const name of PUBLIC_FILES) {
    const { outputText, diagnostics = [] } = typescript.transpileDeclaration(
      readFileSync(`${name}.ts`, 'utf8'),
      { compilerOptions: { stripInternal: true } },
    );
    if (diagnostics.length > 0) throw new Error(`${name}.ts: ${String(diagnostics[0].messageText)}`);
    mkdirSync(dirname(`dist/types/${name}`), { recursive: true });
    writeFileSync(`dist/types/${name}.d.ts`, outputText);
  }
}
