// The colours that VS Code's own themes give to a game, worked out by its own tokenizer.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, findProgram, lacks } from '../support/machine';

const require = createRequire(import.meta.resolve('vscode-tmgrammar-test/package.json'));
const { Registry } = require('vscode-textmate');
const oniguruma = require('vscode-oniguruma');

const editor = findProgram('code-server');
const THEMES = ['..', '../share/code-server']
  .map((root) => join(dirname(editor ?? ''), root, 'lib/vscode/extensions/theme-defaults/themes'))
  .find(existsSync);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function rulesOf(file) {
  const { include, tokenColors = [] } = readJson(join(THEMES, file));
  return [...(include ? rulesOf(basename(include)) : []), ...tokenColors];
}

function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => (parseInt(hex, 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const GAME = '1. e4 {prose [%clk 0:01]} (1. d4 Nf6) Nc6 *';

async function stylesIn(file, isDark) {
  await oniguruma.loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
  const registry = new Registry({
    onigLib: Promise.resolve(oniguruma),
    theme: { settings: [{ settings: { foreground: isDark ? '#FFFFFF' : '#000000' } }, ...rulesOf(file)] },
    loadGrammar: async () => readJson(join(ROOT, 'syntaxes/pgn.tmLanguage.json')),
  });
  const { tokens } = (await registry.loadGrammar('source.pgn')).tokenizeLine2(GAME, null);
  return (word) => {
    const bits = tokens.findLast((_, i) => i % 2 === 1 && tokens[i - 1] <= GAME.indexOf(word));
    const colour = registry.getColorMap()[(bits >>> 15) & 0x1ff];
    return { colour, isBold: ((bits >>> 11) & 2) > 0, strength: luminance(colour) * (isDark ? 1 : -1) };
  };
}

test.skipIf(lacks("VS Code's themes", THEMES)).each([
  ['dark_modern', true],
  ['dark_plus', true],
  ['hc_black', true],
  ['light_modern', false],
  ['light_plus', false],
  ['hc_light', false],
])('in %s the main line is bold, and further from the background than a variation', async (name, isDark) => {
  const styleOf = await stylesIn(`${name}.json`, isDark);
  const [main, variation, prose] = ['e4', 'd4', 'prose'].map(styleOf);
  expect([main.isBold, variation.isBold]).toEqual([true, false]);
  expect(main.strength).toBeGreaterThan(variation.strength);
  expect(new Set([main.colour, variation.colour, prose.colour]).size).toBe(3);
  // A command has the colour of the prose, which the extension then dims.
  expect(['Nc6', 'Nf6', '%clk', '0:01'].map(styleOf)).toEqual([main, variation, prose, prose]);
});
