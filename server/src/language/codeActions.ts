// Quick fixes: those of the text's own problems, and those that other findings bring.
import {
  CodeActionKind,
  CodeActionRequest,
  CodeActionResolveRequest,
  type CodeAction,
  type CodeActionParams,
  type Diagnostic,
  type Range,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Problem } from '../../../core/language/contract';
import { touches } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { isSamePosition, overlaps } from '../../../workspace/documents/changes';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Section } from '../../../workspace/documents/section';
import { setUpActions } from '../board/setUp';
import { SOURCES, findingsFrom } from '../diagnostics/sources';
import { fromEverySection, type Context, type Server } from '../lsp/server';
import {
  UNDECODED_TEXT,
  allowEditsAction,
  isEditWithheld,
  needsLeaveToEdit,
} from '../problems/undecodedText';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.scoresheet`;
const MOST_OFFERED = 8;

export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

function editOf({ uri }: GameDocument, edits: TextEdit[], { client, snapshot }: Context): WorkspaceEdit {
  return client.workspaceEdit(snapshot, [[uri, edits]]);
}

/** The client's own diagnostics for a finding, which it wants back with the fix. */
function diagnosticsAt({ context }: CodeActionParams, code: string, { start }: Range): Diagnostic[] {
  return context.diagnostics.filter((each) => each.code === code && isSamePosition(each.range.start, start));
}

/** They come from the analysis, so that one past the limit of the diagnostics can be fixed too. */
function problemsIn(document: GameDocument, range: Range): [Section, Problem][] {
  const found: [Section, Problem][] = [];
  for (const [section, span] of document.spansIn(range)) {
    if (section.content.report.problems.length === 0) continue;
    for (const problem of section.analysis.problems) {
      if (problem.fixes && touches(problem, span)) found.push([section, problem]);
      if (found.length === MOST_OFFERED) return found;
    }
  }
  return found;
}

function problemFixes(
  document: GameDocument,
  problems: [Section, Problem][],
  params: CodeActionParams,
  context: Context,
): CodeAction[] {
  // Editors list preferred fixes first, and a hint's must not stand above an error's.
  const hasError = problems.some(([, problem]) => isError(problem));
  const byFix = new Map<string, CodeAction>();
  for (const [section, problem] of problems.toSorted(
    ([, a], [, b]) => Number(isError(b)) - Number(isError(a)),
  )) {
    const diagnostics = diagnosticsAt(params, problem.code, section.rangeOf(problem));
    for (const [index, { title, edits, isInDoubt }] of (problem.fixes?.() ?? []).entries()) {
      const edit = editOf(document, section.textEdits(edits), context);
      const isPreferred = (isError(problem) || !hasError) && index === 0 && !isInDoubt;
      // All the lines of a pasted game offer the same fix.
      const key = JSON.stringify([title, edit]);
      const action = byFix.get(key) ?? {
        title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [],
        isPreferred,
        edit,
      };
      action.diagnostics?.push(...diagnostics);
      byFix.set(key, action);
    }
  }
  return [...byFix.values()];
}

async function findingFixes(
  document: GameDocument,
  params: CodeActionParams,
  context: Context,
): Promise<CodeAction[]> {
  const { snapshot, client, task } = context;
  const actions: CodeAction[] = [];
  for (const source of SOURCES) {
    const findings = await task.run(findingsFrom(snapshot, document, source, client));
    const touched = findings.filter(({ fixes, range }) => fixes && overlaps(range, params.range));
    for (const { code, range, fixes } of touched.slice(0, MOST_OFFERED)) {
      for (const fix of fixes?.() ?? []) {
        const { title } = fix;
        const effect =
          'edits' in fix
            ? { edit: editOf(document, fix.edits, context) }
            : { command: { title, command: fix.command, arguments: [fix.argument] } };
        actions.push({
          title,
          kind: CodeActionKind.QuickFix,
          diagnostics: diagnosticsAt(params, code, range),
          ...effect,
        });
      }
    }
  }
  return actions;
}

function isOneOfMany({ sections }: GameDocument, problems: [Section, Problem][]): boolean {
  return [...new Set(problems.map(([section]) => section))].some((section) => {
    const edits = section.analysis.fixAll?.() ?? [];
    const isFixed = ([own, problem]: [Section, Problem]): boolean =>
      own === section && edits.some((edit) => touches(edit, problem));
    return (edits.length > 1 || sections.length > 1) && problems.some(isFixed);
  });
}

async function withFixAllEdit(action: CodeAction, context: Context): Promise<CodeAction> {
  const document = context.snapshot.documents.get((action.data as { uri?: string } | undefined)?.uri ?? '');
  if (!document || isEditWithheld(document, context)) return action;
  const edits = await fromEverySection(document, context, (section) =>
    section.content.report.problems.length > 0 ? section.textEdits(section.analysis.fixAll?.() ?? []) : [],
  );
  return { ...action, edit: editOf(document, edits, context) };
}

/** Working out a database's fixes is left until they are chosen, where the client allows. */
async function fixAll({ uri }: GameDocument, kind: string, context: Context): Promise<CodeAction> {
  const action = { title: t('Fix all notation in this file'), kind, data: { uri } };
  const resolves =
    context.client.capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  return resolves ? action : withFixAllEdit(action, context);
}

export function provideCodeActions(server: Server): void {
  server.onDocument(CodeActionRequest.type, 'document', async (document, params, context) => {
    const { only, diagnostics } = params.context;
    if (!context.client.capabilities.textDocument?.codeAction?.codeActionLiteralSupport) return null;
    const isWanted = (kind: string): boolean => only?.some((each) => kind.startsWith(each)) ?? false;
    const actions = isWanted(FIX_ALL) ? [await fixAll(document, FIX_ALL, context)] : [];
    if (only && !isWanted(CodeActionKind.QuickFix)) return actions;

    const problems = problemsIn(document, params.range);
    const others = await findingFixes(document, params, context);
    const warnings = diagnostics.filter(({ code }) => code === UNDECODED_TEXT);
    if (problems.length + others.length + warnings.length > 0 && needsLeaveToEdit(document, context))
      return [...actions, allowEditsAction(document, warnings)];

    actions.push(...problemFixes(document, problems, params, context));
    if (isOneOfMany(document, problems))
      actions.push(await fixAll(document, CodeActionKind.QuickFix, context));
    return [...actions, ...others, ...setUpActions(document, params.range, context)];
  });
  server.on(CodeActionResolveRequest.type, 'document', withFixAllEdit);
}
