local client
vim.api.nvim_create_autocmd({ 'BufRead', 'BufNewFile' }, {
  pattern = { '*.chess', '*.pgn' },
  callback = function(event)
    vim.bo[event.buf].filetype = vim.fn.fnamemodify(event.file, ':e')
    vim.bo[event.buf].omnifunc = 'v:lua.vim.lsp.omnifunc'
    client = client or (vim.lsp.start or vim.lsp.start_client)({
      name = 'scoresheet',
      cmd = { 'scoresheet', 'lsp', '--stdio' },
      root_dir = vim.fn.getcwd(),
      settings = { scoresheet = { chess = { rules = 'basic', lenient = false } } },
    })
    vim.lsp.buf_attach_client(event.buf, client)
  end,
})
