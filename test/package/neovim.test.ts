import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { SCORESHEET } from '../support/cli';
import { folderWith } from '../support/folder';
import { ROOT, findProgram, lacks, lacksProgram } from '../support/machine';

const PROBE = `
vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end)
local function ask(method, line, character)
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = line, character = character } }
  return select(2, next(vim.lsp.buf_request_sync(0, method, params, 20000))).result
end
local seen = { error = vim.diagnostic.get(0)[1].message, hover = ask('textDocument/hover', 0, 4).contents.value }
vim.api.nvim_buf_set_lines(0, 1, 2, false, { '' })
vim.wait(20000, function() return #vim.diagnostic.get(0, { severity = 1 }) == 0 or vim.diagnostic.get(0)[1].message ~= seen.error end)
seen.labels = vim.tbl_map(function(item) return item.label end, ask('textDocument/completion', 1, 0).items)
io.stdout:write(vim.fn.json_encode(seen))
`;

/** Runs a script on the first of the files, and gives the JSON that it prints. */
function inNeovim(files, script) {
  const cwd = folderWith({
    ...files,
    'probe.lua': script,
    scoresheet: `#!/bin/sh\nexec "${process.execPath}" "${SCORESHEET}" "$@"`,
  });
  chmodSync(join(cwd, 'scoresheet'), 0o755);
  const env = { PATH: cwd + delimiter + process.env.PATH, HOME: cwd };
  const setUp = ['--headless', '-n', '-i', 'NONE', '-u', join(ROOT, 'examples/editors/neovim.lua')];
  const args = [...setUp, Object.keys(files)[0], '+luafile probe.lua', '+quitall!'];
  return JSON.parse(execFileSync('nvim', args, { cwd, env, timeout: 100_000, stdio: 'pipe' }));
}

/** Takes the first fix of the first problem. */
const FIXER = `
vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end)
local problem = vim.diagnostic.get(0)[1]
vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
vim.ui.select = function(items, _, choose) choose(items[1]) end
vim.lsp.buf.code_action()
vim.wait(20000, function() return #vim.diagnostic.get(0) == 0 end)
io.stdout:write(vim.fn.json_encode({ problem.message, table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), '\\n') }))
`;

test.skipIf(lacksProgram('nvim')).each([
  ['game.chess', 'e2-e4\ne2-e3\n', 'e7-e5'],
  ['game.pgn', '1. e4\nKe7\n', 'Nf6'],
])('the set-up for Neovim gives diagnostics, hover and completion in %s', (name, text, offered) => {
  expect(inNeovim({ [name]: text }, PROBE)).toEqual({
    error: expect.stringMatching(/^Invalid move/),
    hover: expect.stringContaining('white pawn moves from e2 to e4'),
    labels: expect.arrayContaining([offered]),
  });
});

test.skipIf(lacksProgram('nvim'))('a conflict with another file is shown and mended in Neovim', () => {
  const chapter = (moves) => `[Repertoire "black"]\n\n${moves} *`;
  expect(inNeovim({ 'a.pgn': chapter('1. e4 c6'), 'b.pgn': chapter('1. e4 e6') }, FIXER)).toEqual([
    expect.stringMatching(/^The repertoire plays 1... c6 here/),
    chapter('1. e4 c6 (1... e6)'),
  ]);
});

test.skipIf(lacksProgram('nvim'))('a missing move is found and written in Neovim', () => {
  expect(inNeovim({ 'a.pgn': '1. e4 e5 2. Nf3 d6 3. d4 4. dxe5 Bxf3 *' }, FIXER)).toEqual([
    "Black's move 3 is missing before dxe5",
    '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 *',
  ]);
});

const RENAMER = `
vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end)
vim.lsp.buf.rename('Roy, Anne')
vim.wait(20000, function() return vim.bo.modified end)
vim.wait(20000, function() return vim.fn.getbufvar('b.pgn', '&modified') == 1 end)
io.stdout:write(vim.fn.json_encode({ vim.fn.getline(1), vim.fn.getbufline('b.pgn', 1)[1] }))
`;

test.skipIf(lacksProgram('nvim'))('a player is renamed across files in Neovim', () => {
  const files = { 'a.pgn': '[White "Roy"]\n\n1. e5 *', 'b.pgn': '[White "Müller"] [Black "Roy"]\n\n1. e4 *' };
  expect(inNeovim(files, RENAMER)).toEqual(['[White "Roy, Anne"]', '[White "Müller"] [Black "Roy, Anne"]']);
});

test.skipIf(lacksProgram('nvim'))('a date is respelt, and a fence is checked, in Neovim', () => {
  expect(inNeovim({ 'a.pgn': '[Date "31/01/2026"]\n\n1. e4 *' }, FIXER)[1]).toContain('"2026.01.31"');
  const first = `
    vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end)
    io.stdout:write(vim.fn.json_encode(vim.diagnostic.get(0)[1]))`;
  expect(inNeovim({ 'a.md': '# Notes\n\n```pgn\n1. e5\n```\n' }, first)).toMatchObject({
    lnum: 3,
    col: 3,
    code: 'invalid-move',
  });
});

const COLOURS = `
local function colour(column)
  local mark = vim.inspect_pos(0, 0, column).semantic_tokens[1]
  return mark and vim.api.nvim_get_hl(0, { name = mark.opts.hl_group_link, link = false }).fg
end
vim.wait(20000, function() vim.cmd.redraw() return colour(3) ~= nil end)
local seen = { main = colour(3), prose = colour(7), command = colour(14), variation = colour(31) }
vim.api.nvim_buf_set_text(0, 0, 27, 0, 28, { ' ' })
vim.wait(20000, function() vim.cmd.redraw() return colour(31) == seen.main end)
seen.withoutBracket = colour(31)
seen.dim = vim.api.nvim_get_hl(0, { name = 'Comment' }).fg
io.stdout:write(vim.fn.json_encode(seen))
`;

const hasTokens =
  findProgram('nvim') && !/^NVIM v0\.\d\./.test(execFileSync('nvim', ['--version'], { encoding: 'utf8' }));

test.skipIf(lacks('Neovim 0.10', hasTokens, false))(
  'Neovim colours a game with no set-up, and follows an edit',
  () => {
    const seen = inNeovim({ 'a.pgn': '1. e4 {Best [%clk 0:01:00]}(1. d4) *' }, COLOURS);
    expect(new Set([seen.main, seen.prose, seen.command, seen.variation]).size).toBe(4);
    expect([seen.command, seen.withoutBracket]).toEqual([seen.dim, seen.main]);
  },
);
