// Setting up a start position: the ways in from the text, and what the board shows meanwhile.
import {
  CodeActionKind,
  CodeLensRequest,
  type CodeAction,
  type CodeLens,
  type Command,
  type Range,
} from 'vscode-languageserver';
import { obstacleToGame } from '../../../core/chess/convert/obstacles';
import { setUpFrame } from '../../../core/chess/steps/setUpFrame';
import { mayHaveFen } from '../../../core/chess/steps/writtenStart';
import type { Frame } from '../../../core/languages';
import type { Span } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { memo } from '../../../core/work/memo';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Section } from '../../../workspace/documents/section';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import { chessStepAt, type Focus } from '../lsp/focus';
import { fromEverySection, type Context, type Server } from '../lsp/server';
import type { CursorParams, SetUpCommand } from '../protocol';

const SET_UP: SetUpCommand = 'scoresheet.setUpPosition';
/** An editor asks for all of a file's lenses after each key. A longer file still has the code action. */
const MOST_SECTIONS_WITH_LENSES = 1000;

const fensIn = memo((content: SectionContent): Span[] => {
  const games = content.language.isChess && mayHaveFen(content.text) ? content.chess?.games : [];
  return (games ?? []).flatMap(({ start }) => {
    const { span } = start.writtenStart();
    return span ? { start: span.start, end: span.end } : [];
  });
});

function commandFor({ uri }: GameDocument, section: Section, fen: Span): Command {
  const place: CursorParams = { uri, position: section.positionAt(fen.start) };
  return { title: t('Edit on the board'), command: SET_UP, arguments: [place] };
}

export function setUpActions(document: GameDocument, { start }: Range, { client }: Context): CodeAction[] {
  if (!client.isOurs) return [];
  const { section } = document.sectionAt(start);
  return fensIn(section.content)
    .filter((fen) => section.positionAt(fen.start).line === start.line)
    .slice(0, 1)
    .map((fen) => commandFor(document, section, fen))
    .map((command) => ({ title: command.title, kind: CodeActionKind.QuickFix, command }));
}

export function provideSetUpLenses(server: Server): void {
  server.onDocument(CodeLensRequest.type, 'document', (document, _params, context) => {
    if (!context.client.isOurs || document.sections.length > MOST_SECTIONS_WITH_LENSES) return [];
    return fromEverySection(document, context, (section) =>
      fensIn(section.content).map((fen): CodeLens => ({
        range: section.rangeOf(fen),
        command: commandFor(document, section, fen),
      })),
    );
  });
}

/** Only a chess game's start can be set up. Anywhere else the frame stays as it is. */
export function asSetUp(focus: Focus, frame: Frame): Frame {
  const { chess } = focus.section;
  const step = chessStepAt(focus);
  if (!chess || step?.index !== 0) return frame;
  return { ...frame, ...setUpFrame(step, obstacleToGame(chess, focus.cursor)), lastIndex: 0, branches: [] };
}
