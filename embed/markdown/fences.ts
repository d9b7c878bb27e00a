export const FENCES =
  'pre > code:is([class~="language-chess" i], [class~="language-pgn" i], [class~="language-fen" i])';

/** The preview sends it whenever it has patched the page, which also takes our boards out. */
export const UPDATE_EVENT = 'vscode.markdown.updateContent';
