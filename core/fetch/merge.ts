// What to do with each game that a site sends, given the games that a file has.
import { REPERTOIRE_TAG } from '../chess/pgn/tags/repertoireTag';
import { replacement, type Edit, type Span } from '../text/edits';
import { withTags, type ServedGame } from './served';
import { FETCHED_TAG, type GameVersion } from './version';

export interface HeldGame extends GameVersion, Span {}

/** A played game is final once it is over. A broadcast is corrected and analysed later, and a study is never final. */
export type Origin = 'played' | 'broadcast' | 'study';

export interface MergeRules {
  readonly origin: Origin;
  /** Whether a game that has changed both here and on the site is replaced. */
  mayOverwrite(key: string): boolean;
}

/** A game that has changed both here and on the site, and was left as it is. */
export type Conflict = Pick<GameVersion, 'key' | 'title'>;

export interface Merge {
  /** In text order. */
  readonly edits: Edit[];
  readonly added: { readonly game: ServedGame; readonly text: string }[];
  readonly updated: number;
  readonly conflicts: Conflict[];
}

function mayChange(game: ServedGame, origin: Origin): boolean {
  return origin !== 'played' || !game.isFinished;
}

function textFor(game: ServedGame, origin: Origin, old?: HeldGame): string {
  return withTags(game, [
    ...(old?.repertoire && !game.repertoire ? [{ name: REPERTOIRE_TAG, value: old.repertoire }] : []),
    ...(mayChange(game, origin) ? [{ name: FETCHED_TAG, value: game.fingerprint }] : []),
  ]);
}

/** A game that came by other means has no fingerprint, but it may plainly be the start of the site's. */
function isUntouched(held: HeldGame, game: ServedGame, origin: Origin): boolean {
  if (held.fetchedAs) return held.fetchedAs === held.fingerprint;
  const isStart = !held.isFinished && held.isBare && game.mainLine.startsWith(held.mainLine);
  return origin !== 'study' && isStart && held.tagNames.every((name) => game.tagNames.includes(name));
}

export function merge(served: readonly ServedGame[], held: readonly HeldGame[], rules: MergeRules): Merge {
  const { origin } = rules;
  const edits: Edit[] = [];
  const added: Merge['added'] = [];
  const conflicts: Conflict[] = [];
  let updated = 0;
  const byKey = new Map<string, HeldGame[]>();
  for (const each of held) byKey.set(each.key, [...(byKey.get(each.key) ?? []), each]);
  const inChapters = new Set(held.flatMap(({ addresses }) => addresses.slice(1)));
  /** Each held game stands for one served game only, since those with no address may share a key. */
  const claim = ({ key }: ServedGame, fits: (each: HeldGame) => boolean): HeldGame | undefined => {
    const candidates = byKey.get(key) ?? [];
    const at = candidates.findIndex(fits);
    return at < 0 ? undefined : candidates.splice(at, 1)[0];
  };
  const replace = (old: HeldGame, game: ServedGame): void =>
    void edits.push(replacement(old, textFor(game, origin, old)));

  const changed = served.filter((game) => {
    const { fingerprint } = game;
    if (claim(game, (each) => each.fetchedAs === fingerprint)) return false;
    const same = claim(game, (each) => each.fingerprint === fingerprint);
    if (same && mayChange(game, origin)) replace(same, game);
    return !same && !(origin === 'played' && claim(game, (each) => each.isFinished));
  });
  for (const game of changed) {
    const untouched = claim(game, (each) => isUntouched(each, game, origin));
    const old = untouched ?? claim(game, () => true);
    if (!old) {
      if (!inChapters.has(game.key)) added.push({ game, text: textFor(game, origin) });
    } else if (untouched || rules.mayOverwrite(game.key)) {
      replace(old, game);
      updated++;
    } else {
      conflicts.push({ key: game.key, title: old.title });
    }
  }
  return { edits: edits.sort((a, b) => a.start - b.start), added, updated, conflicts };
}
