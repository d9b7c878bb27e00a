vim.filetype.add({ extension = { chess = 'chess', pgn = 'pgn' } })

local client
vim.api.nvim_create_autocmd('FileType', {
  pattern = { 'chess', 'pgn' },
  callback = function(event)
    client = client or vim.lsp.start_client({
      name = 'scoresheet',
      cmd = { 'scoresheet', 'lsp', '--stdio' },
      root_dir = vim.fn.getcwd(),
      settings = { scoresheet = { chess = { rules = 'basic', lenient = false } } },
    })
    vim.lsp.buf_attach_client(event.buf, client)
    vim.bo[event.buf].omnifunc = 'v:lua.vim.lsp.omnifunc'
  end,
})
