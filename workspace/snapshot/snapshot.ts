// All that an answer may depend on, at one moment. A change makes a new snapshot that shares the rest.
import type { GameDocument } from '../documents/document';
import type { SourceFile } from './fileSource';
import type { WorkspaceSettings } from './settings';
import { withoutMirrors } from './uris';

/** It gets diagnostics for its fences, and nothing else. */
export interface MarkdownDocument {
  readonly uri: string;
  readonly version: number;
  readonly text: string;
}

export interface Snapshot {
  /** The same object in every snapshot of one workspace. */
  readonly identity: object;
  readonly documents: ReadonlyMap<string, GameDocument>;
  readonly markdown: ReadonlyMap<string, MarkdownDocument>;
  readonly settings: WorkspaceSettings;
  /** As they were last listed. None until the database is first asked. */
  readonly files: readonly SourceFile[];
  /** The paths of files that count although no folder or setting names them, since the user has opened them. */
  readonly visited: readonly string[];
  /** Open documents that do not count as games: those that the client names, and those whose file is gone. */
  readonly leftOut: readonly string[];
  readonly deleted: readonly string[];
  /** By the identity of a document or of the workspace. Read it through `Stored`. */
  readonly stored: ReadonlyMap<object, ReadonlyMap<StoredKey, unknown>>;
}

export interface StoredKey {
  afterEdit(value: unknown, before: GameDocument, after: GameDocument): unknown;
}

/** Names a value that a feature keeps in the snapshot since no text holds it: a review, or what a slow search found. */
export class Stored<Value> implements StoredKey {
  constructor(
    private readonly initial: Value,
    /** Moves a value that points into its document's text. */
    private readonly follow?: (value: Value, before: GameDocument, after: GameDocument) => Value,
  ) {}

  /** The value that is kept with that document, or else with the workspace. */
  in(snapshot: Snapshot, document?: GameDocument): Value {
    const values = snapshot.stored.get((document ?? snapshot).identity);
    return values?.has(this) ? (values.get(this) as Value) : this.initial;
  }

  afterEdit(value: Value, before: GameDocument, after: GameDocument): Value {
    return this.follow ? this.follow(value, before, after) : value;
  }
}

/** The open documents whose games count. */
export function countedDocuments({ documents, leftOut, deleted, files }: Snapshot): GameDocument[] {
  const counted = [...documents.values()].filter(
    ({ uri, language }) => language.isChess && !leftOut.includes(uri) && !deleted.includes(uri),
  );
  return withoutMirrors(counted, files);
}
