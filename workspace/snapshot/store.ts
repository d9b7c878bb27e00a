// Holds the current snapshot. Every change goes through here.
import { Emitter } from 'vscode-jsonrpc';
import type { GameDocument } from '../documents/document';
import type { Scheduler } from '../scheduling/scheduler';
import { settingsFrom, type WorkspaceSettings } from './settings';
import type { MarkdownDocument, Snapshot, Stored } from './snapshot';

export class SnapshotStore {
  current: Snapshot = {
    identity: {},
    documents: new Map(),
    markdown: new Map(),
    settings: settingsFrom(undefined),
    files: [],
    visited: [],
    leftOut: [],
    deleted: [],
    stored: new Map(),
  };
  private readonly changed = new Emitter<{ readonly before: Snapshot; readonly after: Snapshot }>();
  readonly onDidChange = this.changed.event;
  private settingsRead: Promise<void> = Promise.resolve();

  constructor(private readonly scheduler: Scheduler) {}

  update(change: Partial<Snapshot>): void {
    const before = this.current;
    if (Object.entries(change).every(([key, value]) => before[key as keyof Snapshot] === value)) return;
    this.current = { ...before, ...change };
    this.changed.fire({ before, after: this.current });
  }

  /** Opens or edits a document, or with none closes it. */
  setDocument(uri: string, document: GameDocument | undefined): void {
    const old = this.current.documents.get(uri);
    let { stored } = this.current;
    if (old) this.scheduler.cancelTasksAbout(old);
    const values = old && stored.get(old.identity);
    const isEdit = document !== undefined && document.identity === old?.identity;
    if (values) {
      const followed = isEdit
        ? new Map([...values].map(([key, value]) => [key, key.afterEdit(value, old, document)]))
        : undefined;
      stored = withEntry(stored, old.identity, followed);
    }
    if (!isEdit) for (const { content } of old?.sections ?? []) content.release();
    this.update({ documents: withEntry(this.current.documents, uri, document), stored });
  }

  setMarkdown(uri: string, document: MarkdownDocument | undefined): void {
    this.update({ markdown: withEntry(this.current.markdown, uri, document) });
  }

  /** Changes a value of the workspace, or of a document as long as that is open. */
  set<Value>(key: Stored<Value>, change: (value: Value) => Value, document?: GameDocument): void {
    const { current } = this;
    const { identity } = document ?? current;
    if (document && current.documents.get(document.uri)?.identity !== identity) return;
    const old = key.in(current, document);
    const value = change(old);
    if (value === old) return;
    const values = new Map(current.stored.get(identity)).set(key, value);
    this.update({ stored: withEntry(current.stored, identity, values) });
  }

  /** Takes the `scoresheet` section of the settings once it has come, after any that was asked for earlier. */
  configure(section: Promise<unknown>): void {
    const answer = section.catch(() => undefined);
    this.settingsRead = this.settingsRead.then(async () =>
      this.update({ settings: settingsFrom(await answer, this.current.settings) }),
    );
  }

  /** Waits for those that are on their way. */
  async settings(): Promise<WorkspaceSettings> {
    await this.settingsRead;
    return this.current.settings;
  }
}

function withEntry<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key, value?: Value): Map<Key, Value> {
  const copy = new Map(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}
