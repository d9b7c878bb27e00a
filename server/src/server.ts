import { config } from '@vscode/l10n';
import { TextDocumentSyncKind, type Connection, type ServerCapabilities } from 'vscode-languageserver';
import type { EngineHost } from '../../core/chess/engine/program';
import type { Clock } from '../../workspace/scheduling/clock';
import type { FileSource } from '../../workspace/snapshot/fileSource';
import { Workspace } from '../../workspace/workspace';
import { serveChanges } from './board/changes';
import { serveExports } from './board/exports';
import { serveBoard } from './board/frames';
import { serveReading } from './board/reading';
import { provideSetUpLenses } from './board/setUp';
import { serveExplorer } from './database/explorer';
import { serveGamesView } from './database/gamesView';
import { serveSingleFiles } from './database/oneFile';
import { reportIndexing } from './database/progress';
import { provideReferences } from './database/references';
import { provideSymbols } from './database/symbols';
import { publishDiagnostics } from './diagnostics/pipeline';
import { serveGamesReview } from './engine/gamesReview';
import { serveAnalysis } from './engine/liveAnalysis';
import { servePlay } from './engine/play';
import { servePuzzles } from './engine/puzzles';
import { serveRepertoireCheck } from './engine/repertoireCheck';
import { serveReviews } from './engine/review';
import { CODE_ACTION_KINDS, provideCodeActions } from './language/codeActions';
import { COMMANDS, carryOutCommands } from './language/commands';
import { COMPLETION_TRIGGERS, provideCompletion } from './language/completion';
import { provideFolding } from './language/folding';
import { followPieces } from './language/followPiece';
import { provideFormatting } from './language/formatting';
import { serveStripping } from './language/stripping';
import { provideHints } from './language/hints';
import { provideHover } from './language/hover';
import { provideOutline } from './language/outline';
import { provideSemanticTokens, semanticTokenOptions } from './language/semanticTokens';
import { Client } from './lsp/client';
import { Server } from './lsp/server';
import { syncDocuments } from './lsp/sync';
import type { InitializationOptions } from './protocol';
import { provideRename } from './rename/rename';
import { serveMarking } from './repertoire/marking';
import { serveMerge } from './repertoire/merge';
import { serveGapsAndCompare } from './repertoire/reports';
import { serveReport } from './report/requests';
import { serveTraining } from './training/requests';

const FEATURES = [
  syncDocuments,
  publishDiagnostics,
  provideHover,
  provideHints,
  provideCompletion,
  provideCodeActions,
  provideFormatting,
  provideOutline,
  provideFolding,
  provideSemanticTokens,
  provideSetUpLenses,
  followPieces,
  serveBoard,
  serveReading,
  serveExports,
  serveStripping,
  serveChanges,
  carryOutCommands,
  provideReferences,
  provideSymbols,
  provideRename,
  reportIndexing,
  serveExplorer,
  serveGamesView,
  serveSingleFiles,
  serveMarking,
  serveMerge,
  serveGapsAndCompare,
  serveReport,
  serveTraining,
  serveAnalysis,
  servePlay,
  serveReviews,
  serveGamesReview,
  servePuzzles,
  serveRepertoireCheck,
];

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  inlayHintProvider: true,
  completionProvider: { triggerCharacters: COMPLETION_TRIGGERS },
  codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS, resolveProvider: true },
  executeCommandProvider: { commands: COMMANDS },
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  documentHighlightProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  workspaceSymbolProvider: true,
};

/** Everything that works in Node and in a web worker alike. The caller adds the rest, then listens. */
export function createServer(
  connection: Connection,
  clock: Clock,
  filesFor: (client: Client) => FileSource,
  enginesFor: (client: Client) => EngineHost,
): Server {
  const client = new Client(connection);
  const log = (error: unknown): void => connection.console.error(String(error));
  const server = new Server(client, new Workspace(clock, filesFor(client), log), enginesFor(client));
  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
    client.capabilities = capabilities;
    client.initialFolders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    client.options = (initializationOptions as InitializationOptions | null) ?? {};
    if (client.options.messages) config({ contents: client.options.messages });
    const lenses = client.isOurs ? { codeLensProvider: {} } : {};
    const renameProvider = capabilities.textDocument?.rename?.prepareSupport
      ? { prepareProvider: true }
      : true;
    const semanticTokensProvider = semanticTokenOptions(client);
    return {
      capabilities: { ...CAPABILITIES, ...lenses, renameProvider, semanticTokensProvider },
      serverInfo: { name: 'scoresheet', version: VERSION },
    };
  });
  for (const feature of FEATURES) feature(server);
  return server;
}
