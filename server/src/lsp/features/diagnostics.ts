import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from 'vscode-languageserver';
import { capped } from '../../core/problems';
import type { GameDocument } from '../document/document';
import type { Finding } from '../document/piece';
import type { Session } from '../session';
import { nextSlice, sliceTimer } from '../slices';

export const SOURCE = 'scoresheet';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

function diagnosticOf(
  { piece, range, severity, code, message, dimmed }: Finding,
  hasTags: boolean,
): Diagnostic {
  return {
    range: { start: piece.inDocument(range.start), end: piece.inDocument(range.end) },
    severity: SEVERITIES[severity],
    source: SOURCE,
    code,
    message,
    tags: dimmed && hasTags ? [DiagnosticTag.Unnecessary] : undefined,
  };
}

/** The game being typed goes first, so its problems show however many the file has. */
export function diagnosticsOf({ pieces, lastEdited }: GameDocument, hasTags: boolean): Diagnostic[] {
  const findings: Finding[] = [];
  for (const piece of pieces) {
    const own = piece.verdict.findings;
    if (piece === lastEdited) findings.unshift(...own);
    else if (own.length > 0) findings.push(...own);
  }
  const shown = capped(findings, (last, notice) => ({ ...last, dimmed: false, ...notice }));
  return shown.map((finding) => diagnosticOf(finding, hasTags));
}

export function publishDiagnostics(session: Session): void {
  async function checkAndPublish(document: GameDocument): Promise<void> {
    const { uri, version, pieces } = document;
    let isUsedUp = sliceTimer();
    for (const piece of pieces) {
      if (piece.isChecked) continue;
      if (isUsedUp()) {
        await nextSlice();
        // A newer run has taken over, and finds this one's work done.
        if (document.isClosed || document.pieces !== pieces) return;
        isUsedUp = sliceTimer();
      }
      void piece.verdict;
    }
    const tags = session.capabilities.textDocument?.publishDiagnostics?.tagSupport?.valueSet;
    const diagnostics = diagnosticsOf(document, tags?.includes(DiagnosticTag.Unnecessary) ?? false);
    diagnostics.push(...(session.study?.diagnostics(document) ?? []));
    void session.connection.sendDiagnostics({ uri, version, diagnostics });
    const rules = document.language.splitter ? undefined : pieces[0].analysis.rules;
    session.notify('scoresheet/status', { uri, version, rules });
  }

  session.changed.event((document) => {
    checkAndPublish(document).catch((error) => session.connection.console.error(String(error)));
  });
  session.closed.event(({ uri }) => void session.connection.sendDiagnostics({ uri, diagnostics: [] }));
}
