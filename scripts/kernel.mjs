// Compiles the kernel, which reads PGN, from AssemblyScript to WebAssembly.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';

const FOLDER = 'core/chess/generated';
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

/** @returns {Promise<Uint8Array>} */
async function compile() {
  const { default: asc } = await import('assemblyscript/asc');
  let binary = new Uint8Array();
  const { error } = await asc.main(['kernel/index.ts', '--outFile', 'kernel.wasm', ...OPTIONS, ...QUIET], {
    stderr: process.stderr,
    writeFile: (_, contents) => void (binary = Buffer.from(contents)),
  });
  if (error) throw error;
  return binary;
}

/**
 * The compiler takes seconds, so its output is kept for as long as its input is the same.
 * @returns {Promise<string>} in base 64
 */
export async function kernelBinary() {
  const sources = [
    ...readdirSync('kernel').map((name) => `kernel/${name}`),
    'core/chess/pgn/read/tape.ts',
    'core/text/codes.ts',
    'scripts/kernel.mjs',
    'node_modules/assemblyscript/package.json',
  ];
  const hash = createHash('sha256');
  for (const path of sources) hash.update(readFileSync(path));
  const kept = `${FOLDER}/kernel-${hash.digest('hex').slice(0, 16)}.wasm`;
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(kept)) writeFileSync(kept, await compile());
  return readFileSync(kept, 'base64');
}
