import type { ChessOptions } from '../../core/chess/steps/language';
import { AskedName } from '../../core/database/askedName';
import { LAYOUTS, type Layout } from '../../core/language/contract';

/** The `scoresheet` section of the client's settings. */
interface SettingsSection {
  readonly player?: unknown;
  readonly chess?: { readonly rules?: unknown; readonly lenient?: unknown; readonly openingHints?: unknown };
  readonly format?: { readonly layout?: unknown };
  readonly database?: { readonly paths?: unknown; readonly noveltyHints?: unknown };
}

export const SETTINGS_SECTION = 'scoresheet';

/** A value of the wrong kind counts as not set. */
export function optionsFrom(section: unknown): ChessOptions {
  const chess = (section as SettingsSection | null | undefined)?.chess;
  const openingHints = chess?.openingHints;
  return {
    editing: true,
    defaultRules: chess?.rules === 'full' ? 'full' : 'basic',
    lenient: chess?.lenient === true,
    openingHints: openingHints === 'every' || openingHints === 'off' ? openingHints : 'once',
  };
}

/** None if each game is to keep its own. It is no option of a document, since a change of those reads the text again. */
export function layoutFrom(section: unknown): Layout | undefined {
  const layout = (section as SettingsSection | null | undefined)?.format?.layout;
  return LAYOUTS.find((each) => each === layout);
}

export function isSameOptions(a: ChessOptions, b: ChessOptions): boolean {
  return a.defaultRules === b.defaultRules && a.lenient === b.lenient && a.openingHints === b.openingHints;
}

export interface WorkspaceSettings {
  readonly paths: readonly string[];
  readonly noveltyHints: boolean;
  /** The user's names in tags. */
  readonly player?: AskedName;
  /** For the files that are not open. */
  readonly options: ChessOptions;
}

/** One name or a list. Exact names go last, since one in front would swallow the others. */
function playerFrom(setting: unknown): AskedName {
  const names = [setting].flat().flatMap((name) => (typeof name === 'string' && name.trim()) || []);
  const exact = names.filter((name) => name.startsWith('='));
  return new AskedName([...names.filter((name) => !exact.includes(name)), ...exact].join('|'));
}

/** What has not changed stays the same object as in `last`, so that what was derived from it is kept. */
export function settingsFrom(section: unknown, last?: WorkspaceSettings): WorkspaceSettings {
  const { database, player } = (section ?? {}) as SettingsSection;
  const paths: unknown[] = [database?.paths].flat();
  const { defaultRules, lenient } = optionsFrom(section);
  const options = { defaultRules, lenient };
  const name = playerFrom(player);
  const knownName = last?.player?.text === name.text ? last.player : name;
  return {
    paths: paths.flatMap((path) => (typeof path === 'string' && path.trim() !== '' ? path : [])),
    noveltyHints: database?.noveltyHints !== false,
    player: name.words.length > 0 ? knownName : undefined,
    options: last && isSameOptions(options, last.options) ? last.options : options,
  };
}
