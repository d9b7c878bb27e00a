import { WorkspaceIndex } from './database/workspaceIndex';
import type { Clock } from './scheduling/clock';
import { Scheduler } from './scheduling/scheduler';
import type { FileSource } from './snapshot/fileSource';
import { SnapshotStore } from './snapshot/store';

/** An editor's view of the user's games: the current snapshot, its index, and the scheduler for all work on them. */
export class Workspace {
  readonly scheduler: Scheduler;
  readonly store: SnapshotStore;
  readonly index: WorkspaceIndex;

  constructor(clock: Clock, source: FileSource, log: (error: unknown) => void) {
    this.scheduler = new Scheduler(clock, (error) => this.index.recoverFrom(error) || log(error));
    this.store = new SnapshotStore(this.scheduler);
    this.index = new WorkspaceIndex(this.store, this.scheduler, source);
  }
}
