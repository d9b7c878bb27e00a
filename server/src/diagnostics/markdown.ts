import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Task } from '../../../workspace/scheduling/task';
import type { MarkdownDocument } from '../../../workspace/snapshot/snapshot';
import type { Finding } from '../lsp/findings';

/** The problems in the chess fences. */
export async function markdownFindings({ uri, text }: MarkdownDocument, task: Task): Promise<Finding[]> {
  // Loaded here, so that a server that sees no Markdown never sets up its parser.
  const { checkMarkdown } = await import('../../../core/chess/markdown/check');
  // Of several changes that have queued up, only the last is checked.
  await task.giveWay();
  const lines = TextDocument.create(uri, 'markdown', 0, text);
  return checkMarkdown(text).problems.map(({ start, end, severity, code, message }) => ({
    range: { start: lines.positionAt(start), end: lines.positionAt(end) },
    severity,
    code,
    message,
  }));
}
