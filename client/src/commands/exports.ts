// Commands that take the position, the game or the file at the cursor somewhere else.
import * as vscode from 'vscode';
import type { Painter } from '../../../node/pictures/types';
import type { CursorParams, ExportRequest } from '../../../server/src/protocol';
import { openNewText, stemOf } from '../newText';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { inform, warn } from './notify';
import { askWhereToSave, usualFolder } from './saveDialog';

const NOTICE_MILLISECONDS = 4000;

/** There is none in a browser, which exports only SVG. */
export type LoadPainter = (() => Promise<Painter>) | undefined;

/** Taken when a command starts, since the cursor may be elsewhere once a question is answered. */
interface ExportSource {
  readonly document: vscode.TextDocument;
  readonly params: CursorParams;
}

export function exportCommands(
  services: Services,
  preview: Preview,
  loadPainter: LoadPainter,
): Record<string, () => Promise<void>> {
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
    await openNewText(cursor, { name: stemOf(subject.document), language, content }, { viewColumn });
  }

  async function copy(subject: ExportSource, format: 'fen' | 'line'): Promise<void> {
    const text = await exported(subject, { format });
    if (text === undefined) return;
    await vscode.env.clipboard.writeText(text);
    const message = format === 'fen' ? vscode.l10n.t('Copied {0}', text) : vscode.l10n.t('Copied the line');
    vscode.window.setStatusBarMessage(message, NOTICE_MILLISECONDS);
  }

  /** The first extension is the one proposed. */
  function askForFile(
    { document }: ExportSource,
    name: string,
    extensions: readonly string[],
  ): Promise<vscode.Uri | undefined> {
    const folder = document.isUntitled ? usualFolder(services) : vscode.Uri.joinPath(document.uri, '..');
    return askWhereToSave(connection, {
      defaultUri: folder && vscode.Uri.joinPath(folder, `${name}.${extensions[0]}`),
      filters: Object.fromEntries(extensions.map((extension) => [extension.toUpperCase(), [extension]])),
    });
  }

  async function write(target: vscode.Uri, content: string | Uint8Array): Promise<void> {
    await vscode.workspace.fs.writeFile(
      target,
      typeof content === 'string' ? new TextEncoder().encode(content) : content,
    );
    inform(vscode.l10n.t('Saved {0}', vscode.workspace.asRelativePath(target)));
  }

  /** The name's extension chooses the format. */
  async function savePicture(subject: ExportSource): Promise<void> {
    const flipped = preview.facesBlack(false);
    const svg = await exported(subject, { format: 'svg', flipped });
    if (svg === undefined) return;
    const target = await askForFile(
      subject,
      stemOf(subject.document),
      loadPainter ? ['svg', 'png', 'gif'] : ['svg'],
    );
    if (!target) return;
    const format = (['png', 'gif'] as const).find((each) => target.path.toLowerCase().endsWith(`.${each}`));
    if (!format) return write(target, svg);
    if (!loadPainter) return warn(vscode.l10n.t('VS Code for the web exports only SVG'));
    const reply = await connection.request('scoresheet/pictures', { ...subject.params, format, flipped });
    if ('refusal' in reply) return warn(reply.refusal);
    const progress = {
      location: vscode.ProgressLocation.Notification,
      title: vscode.l10n.t('Drawing the picture'),
    };
    await write(
      target,
      await vscode.window.withProgress(progress, async () =>
        (await loadPainter()).paint(format, reply.frames),
      ),
    );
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
    const title = stemOf(subject.document);
    const text = await exported(subject, {
      format,
      template,
      title,
      isWholeFile,
      flipped: preview.facesBlack(isWholeFile),
    });
    if (text === undefined) return;
    // So that a file's worksheet does not replace its book.
    const name = format === 'worksheet' ? vscode.l10n.t('{0}-worksheet', title) : title;
    const target = await askForFile(subject, name, ['html']);
    if (target) await write(target, text);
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
    exportSvg: atCursor(savePicture),
    exportPage: atCursor(async (subject) => {
      const isWholeFile = await wantsWholeFile(subject);
      if (isWholeFile !== undefined) await savePaper(subject, 'book', isWholeFile);
    }),
    exportWorksheet: atCursor((subject) => savePaper(subject, 'worksheet', true)),
    copyFen: atCursor((subject) => copy(subject, 'fen')),
    copyLine: atCursor((subject) => copy(subject, 'line')),
  };
}
