// Compiles the kernel, which reads PGN, from AssemblyScript to WebAssembly.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { runNode } from './project.mjs';

const OPTIONS = [
  '-O3',
  '--converge',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--importMemory',
];
/** It warns that JavaScript cannot call a function that takes vectors. None is exported. */
const QUIET = ['--disableWarning', '112'];

/**
 * The compiler takes seconds, so its output is kept in the folder for as long as its input is the same.
 * @param {string} folder
 * @returns {string} in base 64
 */
export function kernelBinary(folder) {
  const sources = [
    ...readdirSync('kernel').map((name) => `kernel/${name}`),
    'core/chess/pgn/read/tape.ts',
    'core/text/codes.ts',
    'scripts/kernel.mjs',
    'node_modules/assemblyscript/package.json',
  ];
  const hash = createHash('sha256');
  for (const path of sources) hash.update(readFileSync(path));
  const kept = `${folder}/kernel-${hash.digest('hex').slice(0, 16)}.wasm`;
  if (!existsSync(kept))
    runNode(
      'node_modules/assemblyscript/bin/asc.js',
      'kernel/index.ts',
      '--outFile',
      kept,
      ...OPTIONS,
      ...QUIET,
    );
  return readFileSync(kept, 'base64');
}
