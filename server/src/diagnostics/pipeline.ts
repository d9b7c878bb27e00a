// The one way by which findings reach the editor: at once for what has changed, and for all else after a pause.
import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from 'vscode-languageserver';
import type { FindingSeverity } from '../../../core/language/problems';
import { GameDocument } from '../../../workspace/documents/document';
import { DelayedJob } from '../../../workspace/scheduling/delayedJob';
import { PAUSE_IN_TYPING } from '../../../workspace/scheduling/scheduler';
import type { Task } from '../../../workspace/scheduling/task';
import type { MarkdownDocument, Snapshot } from '../../../workspace/snapshot/snapshot';
import type { Client } from '../lsp/client';
import type { Finding } from '../lsp/findings';
import type { Context, Server } from '../lsp/server';
import { markdownFindings } from './markdown';
import { SOURCES, findingsFrom } from './sources';

const SEVERITIES: Readonly<Record<FindingSeverity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

type OpenDocument = GameDocument | MarkdownDocument;

function diagnosticOf(
  { range, severity, code, message, dimmed, related }: Finding,
  client: Client,
): Diagnostic {
  const support = client.capabilities.textDocument?.publishDiagnostics;
  const canDim = support?.tagSupport?.valueSet.includes(DiagnosticTag.Unnecessary);
  return {
    range,
    severity: SEVERITIES[severity],
    source: 'scoresheet',
    code,
    message,
    tags: dimmed && canDim ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation: support?.relatedInformation && related?.length ? related : undefined,
  };
}

async function findingsOf(document: OpenDocument, { snapshot, client, task }: Context): Promise<Finding[]> {
  if (!(document instanceof GameDocument)) return markdownFindings(document, task);
  const findings: Finding[] = [];
  for (const source of SOURCES)
    findings.push(...(await task.run(findingsFrom(snapshot, document, source, client))));
  return findings;
}

export function publishDiagnostics(server: Server): void {
  const { client } = server;
  const { scheduler, store, index } = server.workspace;
  const checks = new Map<string, Task>();
  const published = new Map<
    string,
    { readonly document: OpenDocument; readonly diagnostics: Diagnostic[] }
  >();

  function check(document: OpenDocument): void {
    const { uri, version } = document;
    const last = published.get(uri);
    const isNewText = last?.document !== document;
    checks.get(uri)?.cancel();
    void scheduler.start(isNewText ? 'problems' : 'urgent', async (task) => {
      checks.set(uri, task);
      const findings = await findingsOf(document, server.contextFor(task));
      task.throwIfCancelled();
      const diagnostics = findings.map((finding) => diagnosticOf(finding, client));
      if (!isNewText && JSON.stringify(diagnostics) === JSON.stringify(last.diagnostics)) return;
      published.set(uri, { document, diagnostics });
      void client.connection.sendDiagnostics({ uri, version, diagnostics });
      if (isNewText && document instanceof GameDocument) client.sendStatus(document);
    });
  }

  function clear(uri: string): void {
    checks.get(uri)?.cancel();
    checks.delete(uri);
    published.delete(uri);
    void client.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  /** An edit to one chapter can change what is found in another file. */
  function checkAllChess(): void {
    for (const document of store.current.documents.values()) if (document.language.isChess) check(document);
  }

  const slowWork = [checkAllChess, ...SOURCES.flatMap(({ afterPause }) => afterPause ?? [])];
  const jobs = slowWork.map(
    (work) => new DelayedJob(scheduler, PAUSE_IN_TYPING, (task) => work(server.contextFor(task))),
  );
  index.onDidChange(() => jobs.forEach((job) => job.schedule()));

  store.onDidChange(({ before, after }) => {
    const isIn =
      ({ documents, markdown }: Snapshot) =>
      (document: OpenDocument): boolean =>
        documents.get(document.uri) === document || markdown.get(document.uri) === document;
    const gone = [...before.documents.values(), ...before.markdown.values()].filter(
      (each) => !isIn(after)(each),
    );
    const come = [...after.documents.values(), ...after.markdown.values()].filter(
      (each) => !isIn(before)(each),
    );
    for (const { uri } of gone) if (!come.some((each) => each.uri === uri)) clear(uri);
    come.forEach(check);
    const changed = [...gone, ...come];
    // A key in a small game or in Markdown changes nothing elsewhere.
    if (changed.some((each) => each instanceof GameDocument && each.language.isChess))
      jobs.forEach((job) => job.restart());
    if (changed.length > 0) return;
    if (before.stored !== after.stored) checkAllChess();
    else jobs.forEach((job) => job.schedule());
  });
}
