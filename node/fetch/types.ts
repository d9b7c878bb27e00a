// What the command and the editor say to a fetch, and hear from it. The client reads these types, so they name nothing of Node.
import type { Conflict } from '../../core/fetch/merge';
import type { Period } from '../../core/fetch/period';
import type { GameSource } from '../../core/fetch/source';
import type { Edit } from '../../core/text/edits';

/** The standard `fetch`, as far as we use it. Each caller brings one that knows its proxy settings. */
export type Send = (
  address: string,
  options: { headers: Record<string, string>; redirect: 'manual'; signal: AbortSignal },
) => Promise<{
  readonly status: number;
  readonly headers: { get(name: string): string | null };
  readonly body: { getReader(): { read(): Promise<{ value?: Uint8Array }> } } | null;
}>;

/** A file's text in an editor, while it differs from what is on the disk. */
export interface UnsavedText {
  readonly version: string;
  text(): string;
  /** Resolves to false, with nothing changed, if the text is no longer at this version. */
  edit(edits: readonly Edit[]): Promise<boolean>;
}

export type Output =
  | { readonly path: string; unsaved?(): UnsavedText | undefined }
  /** Resolves to false once nobody reads any more. */
  | { print(text: string): Promise<boolean> };

export interface FetchRequest {
  readonly source: GameSource;
  readonly output: Output;
  readonly period?: Period;
  /** Which games to replace although they were changed here: all, or those with these keys. */
  readonly overwrite?: true | readonly string[];
  /** In place of `LICHESS_TOKEN`. */
  readonly token?: string;
  readonly send: Send;
  readonly signal: AbortSignal;
  /** How long a site may be silent, in milliseconds. */
  readonly patience?: number;
  onProgress(text: string): void;
  /** Nothing will happen for a while, for this reason. */
  onWait(text: string): void;
}

export interface FetchReport {
  /** Games, or for `masters` files. */
  readonly added: number;
  readonly updated: number;
  /** What was done, and anything else worth knowing, as sentences. */
  readonly lines: readonly string[];
  readonly conflicts: readonly Conflict[];
  /** Why it did not get to its end, unless it was cancelled. */
  readonly failure?: {
    readonly message: string;
    readonly exitCode: number;
    readonly needsToken: boolean;
    /** Trying again may help. */
    readonly mayPass: boolean;
  };
}

export interface Dates {
  readonly period: Period;
  /** As it could be typed. Empty for all time. */
  readonly text: string;
}

export interface TypedFetch {
  /** A bare name stands for an account on each site. */
  readonly sources: readonly GameSource[];
  readonly dates: Dates;
}

/** The exports of `dist/fetch.js`. */
export interface Fetcher {
  useMessages(bundle: Record<string, string> | undefined): void;
  /** Or else the reason that the text does not read. */
  readTyped(text: string): TypedFetch | string;
  pgnPathFor(path: string): string;
  writeSource(source: GameSource): string;
  homeFolder(): string;
  usualName(source: GameSource): string;
  fetchGames(request: FetchRequest): Promise<FetchReport>;
}
