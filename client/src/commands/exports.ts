// Commands that take the position, the game or the file at the cursor somewhere else.
import * as vscode from 'vscode';
import type { CursorParams, ExportRequest } from '../../../server/src/protocol';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { inform, warn } from './notify';
import { askWhereToSave } from './saveDialog';

const NOTICE_MILLISECONDS = 4000;

/** Taken when a command starts, since the cursor may be elsewhere once a question is answered. */
interface ExportSource {
  readonly document: vscode.TextDocument;
  readonly params: CursorParams;
}

function fileName({ uri }: vscode.TextDocument): string {
  return uri.path.replace(/^.*\/|\.\w+$/g, '');
}

export function exportCommands(services: Services, preview: Preview): Record<string, () => Promise<void>> {
  const { context, connection, cursor } = services;

  function atCursor(run: (subject: ExportSource) => Promise<void>): () => Promise<void> {
    return async () => {
      const { document, params } = cursor;
      if (document && params) await run({ document, params });
      else warn(vscode.l10n.t('There is no chess game here'));
    };
  }

  async function exported({ params }: ExportSource, request: ExportRequest): Promise<string | undefined> {
    const result = await connection.request('scoresheet/export', { ...params, ...request });
    if ('refusal' in result) return void warn(result.refusal);
    if (result.notes.length > 0) inform(result.notes.join(' '));
    return result.text;
  }

  async function convert(subject: ExportSource, language: 'pgn' | 'chess'): Promise<void> {
    const viewColumn = cursor.editor?.viewColumn;
    const content = await exported(subject, { format: language });
    if (content === undefined) return;
    await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ language, content }),
      viewColumn,
    );
  }

  async function copy(subject: ExportSource, format: 'fen' | 'line'): Promise<void> {
    const text = await exported(subject, { format });
    if (text === undefined) return;
    await vscode.env.clipboard.writeText(text);
    const message = format === 'fen' ? vscode.l10n.t('Copied {0}', text) : vscode.l10n.t('Copied the line');
    vscode.window.setStatusBarMessage(message, NOTICE_MILLISECONDS);
  }

  async function save(subject: ExportSource, request: ExportRequest): Promise<void> {
    const text = await exported(subject, request);
    if (text === undefined) return;
    const source = subject.document;
    const folder = source.isUntitled
      ? vscode.workspace.workspaceFolders?.[0].uri
      : vscode.Uri.joinPath(source.uri, '..');
    const extension = request.format === 'svg' ? 'svg' : 'html';
    // So that a file's worksheet does not replace its book.
    const name =
      request.format === 'worksheet' ? vscode.l10n.t('{0}-worksheet', fileName(source)) : fileName(source);
    const target = await askWhereToSave(connection, {
      defaultUri: folder && vscode.Uri.joinPath(folder, `${name}.${extension}`),
      filters: { [extension.toUpperCase()]: [extension] },
    });
    if (!target) return;
    await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(text));
    inform(vscode.l10n.t('Saved {0}', vscode.workspace.asRelativePath(target)));
  }

  async function savePaper(
    subject: ExportSource,
    format: 'book' | 'worksheet',
    isWholeFile: boolean,
  ): Promise<void> {
    const bytes = await vscode.workspace.fs.readFile(
      vscode.Uri.joinPath(context.extensionUri, 'dist/paper.html'),
    );
    const template = new TextDecoder().decode(bytes);
    const title = fileName(subject.document);
    await save(subject, { format, template, title, isWholeFile, flipped: preview.facesBlack(isWholeFile) });
  }

  /** Asks only where there is a choice. Nothing if the question is dismissed. */
  async function wantsWholeFile({ params }: ExportSource): Promise<boolean | undefined> {
    const count = (await connection.request('scoresheet/frame', params))?.frame?.game.count ?? 1;
    if (count === 1) return true;
    const choices = [
      { label: vscode.l10n.t('This game'), isWholeFile: false },
      { label: vscode.l10n.t('All {0} games', count), isWholeFile: true },
    ];
    const title = vscode.l10n.t('What goes on the page?');
    return (await vscode.window.showQuickPick(choices, { title }))?.isWholeFile;
  }

  return {
    convertToPgn: atCursor((subject) => convert(subject, 'pgn')),
    convertToChess: atCursor((subject) => convert(subject, 'chess')),
    exportSvg: atCursor((subject) => save(subject, { format: 'svg', flipped: preview.facesBlack(false) })),
    exportPage: atCursor(async (subject) => {
      const isWholeFile = await wantsWholeFile(subject);
      if (isWholeFile !== undefined) await savePaper(subject, 'book', isWholeFile);
    }),
    exportWorksheet: atCursor((subject) => savePaper(subject, 'worksheet', true)),
    copyFen: atCursor((subject) => copy(subject, 'fen')),
    copyLine: atCursor((subject) => copy(subject, 'line')),
  };
}
