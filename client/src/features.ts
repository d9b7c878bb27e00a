// Builds all that the extension does, once there is chess to do it for.
import * as vscode from 'vscode';
import { trimMoveFilesOnAutoSave } from './autoSave';
import { BoardMemory } from './boardMemory';
import { showChanges } from './changes/showChanges';
import { annotationCommands } from './commands/annotations';
import { openExample } from './commands/examples';
import { exploreOpenings } from './commands/explore';
import { exportCommands } from './commands/exports';
import { newGame } from './commands/newGame';
import { stripAnnotations } from './commands/strip';
import { Connection, type ClientFactory } from './connection';
import { Controls } from './controls';
import { GameCursor } from './cursor';
import { DatabaseChanges } from './database/changes';
import { showFileTab } from './database/fileTab';
import { GamesView } from './database/gamesView';
import { copyGame, markLoneGames } from './database/loneGames';
import { ReportTab } from './database/reportTab';
import { ScratchTexts } from './database/scratchTexts';
import type { Desktop } from './desktop';
import { dimCommands } from './dimCommands';
import { Rereader } from './encoding/reading';
import { keepLettersOnSave, savesDone } from './encoding/saving';
import { engineCommands } from './engine/commands';
import { colourFaults } from './engine/faultColours';
import { EngineJobs } from './engine/jobs';
import { lazyFetch } from './fetch/lazy';
import { isGame } from './languages';
import { syncMarkdown } from './markdown/sync';
import { keepNewTexts } from './newText';
import { Preview } from './preview/preview';
import { serveRename } from './rename';
import { repertoireCommands } from './repertoire/commands';
import { ReloadPlaces } from './reloadPlaces';
import { showRules } from './rulesStatus';
import { appendByRewriting } from './training/append';
import { Training } from './training/training';
import { AnswerHider } from './training/answerHider';
import { serveWorkspaceFiles } from './workspaceFiles';

export interface Features {
  readonly connection: Connection;
  readonly preview: Preview;
  readonly report: ReportTab;
  readonly training: Training;
  showFileTab(uri: vscode.Uri, panel: vscode.WebviewPanel): void;
  stop(): Promise<void>;
}

export function startFeatures(
  context: vscode.ExtensionContext,
  createClient: ClientFactory,
  { append = appendByRewriting, loadFetcher, loadPainter, homeFolder }: Desktop,
): Features {
  const cursor = new GameCursor();
  const connection = new Connection(createClient, {
    // While the board has the focus, VS Code keeps asking about the place where the text last had it.
    provideDocumentHighlights: (document, position, token, next) =>
      next(document, cursor.sentToIn(document) ?? position, token),
  });
  const memory = new BoardMemory(context.workspaceState);
  const scratch = new ScratchTexts(connection, cursor, memory);
  const controls = new Controls(connection, cursor, () => copyGame(cursor, scratch, true));
  context.subscriptions.push(new ReloadPlaces(cursor));
  const changes = new DatabaseChanges(connection);
  const answerHider = new AnswerHider();
  const engineJobs = new EngineJobs(connection);
  const services = {
    context,
    connection,
    cursor,
    controls,
    memory,
    changes,
    scratch,
    answerHider,
    engineJobs,
    homeFolder,
  };
  const preview = new Preview(services);
  const report = new ReportTab(services);
  new GamesView(services, report);
  const training = new Training(services, preview, append);
  const rereader = new Rereader();
  const fetching = lazyFetch(services, loadFetcher);
  showRules(services);

  const commands = {
    ...exportCommands(services, preview, loadPainter),
    ...annotationCommands(services),
    ...engineCommands(services, preview),
    ...repertoireCommands(services),
    ...training.commands,
    copyGame: async () => void (await copyGame(cursor, scratch, false)),
    exploreOpenings: (fen?: unknown) => exploreOpenings(services, preview, fen),
    stripAnnotations: () => stripAnnotations(services),
    fetchGames: fetching.run,
    showChanges: () => showChanges(services, preview),
    openExample: (file?: unknown) => openExample(services, preview, file),
    newGame: (language?: unknown) => newGame(services, preview, language),
  };
  for (const [name, run] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(`scoresheet.${name}`, run));
  }

  // The client shows its own message if the server cannot start.
  const startFor = (document: vscode.TextDocument): void => {
    if (isGame(document)) connection.start().catch(() => undefined);
  };
  vscode.workspace.textDocuments.forEach(startFor);
  context.subscriptions.push(
    cursor,
    controls,
    memory,
    changes,
    scratch,
    answerHider,
    rereader,
    markLoneGames(cursor),
    dimCommands(answerHider),
    colourFaults(answerHider),
    trimMoveFilesOnAutoSave(),
    keepNewTexts(),
    vscode.workspace.onDidOpenTextDocument(startFor),
    ...keepLettersOnSave(),
    ...serveWorkspaceFiles(connection),
    ...serveRename(connection, rereader),
    ...syncMarkdown(connection),
  );
  const stop = async (): Promise<void> =>
    void (await Promise.all([savesDone(), fetching.stop(), connection.stop()]));
  return {
    connection,
    preview,
    report,
    training,
    showFileTab: (uri, panel) => showFileTab(services, uri, panel),
    stop,
  };
}
