import type { ExtensionContext, Uri } from 'vscode';
import type { BoardMemory } from './boardMemory';
import type { Connection } from './connection';
import type { Controls } from './controls';
import type { GameCursor } from './cursor';
import type { DatabaseChanges } from './database/changes';
import type { ScratchTexts } from './database/scratchTexts';
import type { EngineJobs } from './engine/jobs';
import type { AnswerHider } from './training/answerHider';

/** What the preview and the commands are built on. */
export interface Services {
  readonly context: ExtensionContext;
  readonly connection: Connection;
  readonly cursor: GameCursor;
  readonly controls: Controls;
  readonly memory: BoardMemory;
  readonly changes: DatabaseChanges;
  readonly scratch: ScratchTexts;
  readonly answerHider: AnswerHider;
  readonly engineJobs: EngineJobs;
  /** Where a file is offered in a window with no folder. */
  readonly homeFolder?: Uri;
}
