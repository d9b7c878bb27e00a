import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import type { CancellationToken, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { Problem } from '../../../core/language/contract';
import type { Span } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { copyActions } from '../copies/findings';
import type { GameDocument } from '../document/document';
import { fromEverySection, oncePerSection } from '../document/perSection';
import type { Section } from '../document/section';
import { versionedEdit } from '../document/workspaceEdit';
import { repertoireActions } from '../repertoire/additions';
import type { Session } from '../session';
import { setUpActions } from './setUp';
import { UNDECODED_TEXT, needsLeaveToEdit, sayEditWithheld, undecodedTextActions } from './undecodedText';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.scoresheet`;
const MOST_PROBLEMS_OFFERED = 8;

export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export function workspaceEdit(
  session: Session,
  { uri, version }: GameDocument,
  edits: TextEdit[],
): WorkspaceEdit {
  return versionedEdit(session.capabilities, [[uri, edits]], () => version);
}

function problemsIn(document: GameDocument, { range }: CodeActionParams): [Section, Problem][] {
  const found: [Section, Problem][] = [];
  for (const [section, span] of document.spansIn(range)) {
    if (section.verdict.findings.length === 0) continue;
    for (const problem of section.analysis.problems) {
      if (problem.fixes && touches(problem, span)) found.push([section, problem]);
      if (found.length === MOST_PROBLEMS_OFFERED) return found;
    }
  }
  return found;
}

/** All the lines of a pasted game offer the same fix. */
function withoutRepeats(actions: readonly CodeAction[]): CodeAction[] {
  const kept = new Map<string, CodeAction>();
  for (const action of actions) {
    const key = JSON.stringify([action.title, action.edit]);
    const first = kept.get(key);
    kept.set(
      key,
      first ? { ...first, diagnostics: first.diagnostics?.concat(action.diagnostics ?? []) } : action,
    );
  }
  return [...kept.values()];
}

export function provideCodeActions(session: Session): void {
  const { connection, documents } = session;

  function quickFixes(
    document: GameDocument,
    params: CodeActionParams,
    section: Section,
    problem: Problem,
    mayBePreferred: boolean,
  ): CodeAction[] {
    const { line, character } = section.positionAt(problem.start);
    const diagnostics = params.context.diagnostics.filter(
      ({ code, range: { start } }) =>
        code === problem.code && start.line === line && start.character === character,
    );
    return (problem.fixes?.() ?? []).map(({ title, edits, isInDoubt }, index) => ({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics,
      isPreferred: mayBePreferred && index === 0 && !isInDoubt,
      edit: workspaceEdit(session, document, section.textEdits(edits)),
    }));
  }

  async function withFixAllEdit(action: CodeAction, token: CancellationToken): Promise<CodeAction> {
    const document = documents.get((action.data as { uri?: string } | undefined)?.uri ?? '');
    if (!document) return action;
    if (needsLeaveToEdit(document)) {
      sayEditWithheld(session, document);
      return action;
    }
    const edits = await fromEverySection(document, token, (section) =>
      section.verdict.findings.length > 0 ? section.textEdits(section.analysis.fixAll?.() ?? []) : [],
    );
    return { ...action, edit: workspaceEdit(session, document, edits) };
  }

  /** Working out a database's fixes is left until they are chosen, where the client allows. */
  async function fixAll({ uri }: GameDocument, kind: string, token: CancellationToken): Promise<CodeAction> {
    const action = { title: t('Fix all notation in this file'), kind, data: { uri } };
    const resolves =
      session.capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
    return resolves ? action : withFixAllEdit(action, token);
  }

  connection.onCodeAction(async (params, token) => {
    const document = documents.get(params.textDocument.uri);
    if (!document || !session.capabilities.textDocument?.codeAction?.codeActionLiteralSupport) return null;
    const isWanted = (kind: string): boolean =>
      params.context.only?.some((only) => kind.startsWith(only)) ?? false;
    const actions = isWanted(FIX_ALL) ? [await fixAll(document, FIX_ALL, token)] : [];
    if (params.context.only && !isWanted(CodeActionKind.QuickFix)) return actions;

    const problems = problemsIn(document, params);
    const studyActions = [
      ...copyActions(session, document, params, (edits) => workspaceEdit(session, document, edits)),
      ...repertoireActions(session, document, params),
      ...(session.study?.actions(document, params) ?? []),
    ];
    const warnings = params.context.diagnostics.filter(({ code }) => code === UNDECODED_TEXT);
    const isWithheld = problems.length + studyActions.length > 0 && needsLeaveToEdit(document);
    if (isWithheld || warnings.length > 0) actions.push(...undecodedTextActions(document, warnings));
    if (isWithheld) return actions;

    // Editors list preferred fixes first, and a hint's must not stand above an error's.
    const hasError = problems.some(([, problem]) => isError(problem));
    const fixes = problems
      .sort(([, a], [, b]) => Number(isError(b)) - Number(isError(a)))
      .flatMap(([section, problem]) =>
        quickFixes(document, params, section, problem, isError(problem) || !hasError),
      );
    actions.push(...withoutRepeats(fixes));
    const fixAllIn = oncePerSection((section) => section.analysis.fixAll?.() ?? []);
    const isOneOfMany = problems.some(([section, problem]) => {
      const edits = fixAllIn(section);
      return (
        (edits.length > 1 || document.sections.length > 1) && edits.some((edit) => touches(edit, problem))
      );
    });
    if (isOneOfMany) actions.push(await fixAll(document, CodeActionKind.QuickFix, token));
    return [...actions, ...studyActions, ...setUpActions(session, document, params.range)];
  });
  connection.onCodeActionResolve(withFixAllEdit);
}
