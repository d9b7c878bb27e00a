import * as vscode from 'vscode';

type PageName = 'preview' | 'training' | 'games' | 'report';

/** The policy allows `style` attributes, since the board library sets them. */
function pageHtml(webview: vscode.Webview, folder: vscode.Uri, page: PageName): string {
  // One bundle for the two pages that have a board.
  const bundle = page === 'training' ? 'preview' : page;
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    "style-src-attr 'unsafe-inline'",
    ...(page === 'report' ? ['img-src data:'] : []),
  ];
  const messages = JSON.stringify(vscode.l10n.bundle ?? {}).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${vscode.l10n.bundle ? vscode.env.language : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${address(`${bundle}.css`)}">
</head>
<body data-page="${page}" data-vscode-context='{"preventDefaultContextMenuItems": true}'>
<script type="application/json" id="messages">${messages}</script>
<script nonce="${nonce}" src="${address(`${bundle}.js`)}"></script>
</body>
</html>`;
}

export function loadWebview(webview: vscode.Webview, extension: vscode.Uri, page: PageName): void {
  const folder = vscode.Uri.joinPath(extension, 'dist');
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = pageHtml(webview, folder, page);
}

export function loadPage(panel: vscode.WebviewPanel, extension: vscode.Uri, page: PageName): void {
  const icon = (theme: string): vscode.Uri => vscode.Uri.joinPath(extension, `media/file-${theme}.svg`);
  panel.iconPath = { light: icon('light'), dark: icon('dark') };
  loadWebview(panel.webview, extension, page);
}
