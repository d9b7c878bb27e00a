// What has been fetched in this workspace, so that fetching it again is one step.
import * as vscode from 'vscode';

const KEY = 'fetches.1';
const MOST_KEPT = 30;

export interface PastFetch {
  /** As it could be typed. */
  readonly source: string;
  readonly path: string;
  /** Such as `since:2024`. Fetching again keeps to them. */
  readonly dates?: string;
  /** The user has been asked whether the account is theirs. */
  readonly wasAsked?: boolean;
}

export function exists(path: string): Thenable<boolean> {
  return vscode.workspace.fs.stat(vscode.Uri.file(path)).then(
    () => true,
    () => false,
  );
}

/** An account's name may be typed in any case, but an address's letters count. */
export function isSameSource(a: string, b: string): boolean {
  return a.includes(':') ? a.toLowerCase() === b.toLowerCase() : a === b;
}

export class FetchHistory {
  constructor(private readonly state: vscode.Memento) {}

  /** The latest first. */
  private get all(): PastFetch[] {
    return this.state.get(KEY, []);
  }

  async withFiles(): Promise<PastFetch[]> {
    const { all } = this;
    const areThere = await Promise.all(all.map(({ path }) => exists(path)));
    return all.filter((_, at) => areThere[at]);
  }

  wasAsked(source: string): boolean {
    return this.all.some((each) => each.wasAsked && isSameSource(each.source, source));
  }

  async add(latest: PastFetch): Promise<void> {
    const { source, path, dates, wasAsked = this.wasAsked(source) } = latest;
    const others = this.all.filter((each) => each.path !== path || !isSameSource(each.source, source));
    await this.state.update(KEY, [{ source, path, dates, wasAsked }, ...others].slice(0, MOST_KEPT));
  }
}
