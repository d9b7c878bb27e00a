// Finds which games, and which texts between games, of two versions of a file are the same one.
import { hashOfText } from '../text/hashes';
import { countLeading } from '../text/search';
import { folded, type Entry } from './entries';
import { likenessOfAdded, likenessOfEdited } from './likeness';
import { countShared, groupBy, pairBest } from './lists';
import { profileOf, type Profile } from './profile';

/** A game is compared with only this many others: those that share its rarest features. */
const MOST_CANDIDATES = 24;

type Likeness = (before: Profile, after: Profile, isNameUnique: () => boolean) => number;

/** Each step pairs some of the entries that the steps before it have left. */
class Pairer {
  /** From an entry of the later version to one of the earlier. */
  readonly pairs = new Map<Entry, Entry>();
  private readonly taken = new Set<Entry>();
  private readonly profiles = new Map<Entry, Profile>();

  constructor(
    private readonly before: readonly Entry[],
    private readonly after: readonly Entry[],
  ) {}

  sameEnds(): void {
    const { before, after } = this;
    const most = Math.min(before.length, after.length);
    let head = 0;
    for (; head < most && before[head].text === after[head].text; head++) this.add(before[head], after[head]);
    for (let tail = 1; tail <= most - head; tail++) {
      const [old, now] = [before[before.length - tail], after[after.length - tail]];
      if (old.text !== now.text) break;
      this.add(old, now);
    }
  }

  sameText(): void {
    this.byKey(this.left(), ({ text }) => text);
  }

  games(likeness: Likeness): void {
    if (this.left(true).some((games) => games.length === 0)) return;
    this.byKey(this.left(true), (game) => {
      const { name, id, features } = this.profile(game);
      return `${name} ${id} ${features.join()}`;
    });
    const [before, after] = this.left(true);
    const [oldNames, newNames] = [before, after].map((games) =>
      groupBy(games, (game) => this.profile(game).name),
    );
    const holders = new Map<number, Entry[]>();
    for (const game of before)
      for (const key of this.keysOf(game)) if (!holders.get(key)?.push(game)) holders.set(key, [game]);
    const scored = after.flatMap((now) =>
      this.candidatesFor(now, before, holders).map((old) => {
        const { name } = this.profile(old);
        const isNameUnique = (): boolean =>
          oldNames.get(name)?.length === 1 && newNames.get(name)?.length === 1 && !this.isNameTaken(old);
        const score = likeness(this.profile(old), this.profile(now), isNameUnique);
        // Of equally likely games, the nearest wins.
        return {
          before: old,
          after: now,
          score: score && score + 1e-6 / (1 + Math.abs(old.index - now.index)),
        };
      }),
    );
    for (const [now, old] of pairBest(scored)) this.add(old, now);
  }

  /** A file's only game stays the same game, whatever becomes of its moves. */
  onlyGame(): void {
    const [before, after] = [this.before, this.after].map((entries) =>
      entries.filter(({ isGame }) => isGame),
    );
    if (before.length !== 1 || after.length !== 1 || this.pairs.has(after[0])) return;
    if (this.profile(before[0]).name === this.profile(after[0]).name) this.add(before[0], after[0]);
  }

  /** A changed text is known by the game below or above it, or else by its words. */
  texts(): void {
    this.byKey(this.left(false), ({ text }) => folded(text));
    const later = new Set(this.after);
    for (const step of [1, -1]) {
      this.byKey(this.left(false), (entry) => {
        const neighbour = (later.has(entry) ? this.after : this.before)[entry.index + step];
        return neighbour && later.has(entry) ? (this.pairs.get(neighbour) ?? neighbour) : neighbour;
      });
    }
    const [before, after] = this.left(false).map((texts) =>
      texts.slice(0, MOST_CANDIDATES).map((entry) => ({ entry, words: new Set(entry.text.split(/\s+/)) })),
    );
    const scored = after.flatMap((now) =>
      before.map((old) => {
        const share = countShared(old.words, now.words) / Math.max(old.words.size, now.words.size);
        return { before: old.entry, after: now.entry, score: share - 0.5 };
      }),
    );
    for (const [now, old] of pairBest(scored)) this.add(old, now);
  }

  /** Identical games can stand in for each other, so their later versions are given to them in order. */
  copiesInOrder(): void {
    const changed = [...this.pairs].filter(([now, old]) => now.text !== old.text);
    const lengths = new Set(changed.map(([, old]) => old.text.length));
    const inQuestion = [...this.pairs].filter(([, old]) => lengths.has(old.text.length));
    for (const copies of groupBy(inQuestion, ([, old]) => old.text).values()) {
      const [nows, olds] = [0, 1].map((at) =>
        copies.map((pair) => pair[at]).sort((a, b) => a.index - b.index),
      );
      nows.forEach((now, at) => this.pairs.set(now, olds[at]));
    }
  }

  private add(old: Entry, now: Entry): void {
    this.pairs.set(now, old);
    this.taken.add(old);
  }

  private left(isGame?: boolean): Entry[][] {
    const isOfKind = (entry: Entry): boolean => entry.isGame === (isGame ?? entry.isGame);
    return [
      this.before.filter((entry) => isOfKind(entry) && !this.taken.has(entry)),
      this.after.filter((entry) => isOfKind(entry) && !this.pairs.has(entry)),
    ];
  }

  private byKey([before, after]: Entry[][], keyOf: (entry: Entry) => unknown): void {
    if (after.length === 0) return;
    const groups = groupBy(before.toReversed(), keyOf);
    for (const now of before.length > 0 ? after : []) {
      const old = groups.get(keyOf(now))?.pop();
      if (old) this.add(old, now);
    }
  }

  private profile(game: Entry): Profile {
    const profile = this.profiles.get(game) ?? profileOf(game.text);
    this.profiles.set(game, profile);
    return profile;
  }

  /** Whether a game that has been paired has this one's name. Only those that hold its words are read. */
  private isNameTaken(game: Entry): boolean {
    const { name, names } = this.profile(game);
    const values = [...names.values()];
    return [...this.taken].some(
      (other) => values.every((value) => other.text.includes(value)) && this.profile(other).name === name,
    );
  }

  private keysOf(game: Entry): Set<number> {
    const { name, names, id = '', features } = this.profile(game);
    return new Set([...[name, id, ...names.values()].map((text) => hashOfText(text)), ...features]);
  }

  private candidatesFor(game: Entry, before: Entry[], holders: Map<number, Entry[]>): Entry[] {
    if (before.length <= MOST_CANDIDATES) return before;
    const lists = [...this.keysOf(game)].map((key) => holders.get(key) ?? []);
    const found = new Set<Entry>();
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      if (found.size > 0 && list.length > MOST_CANDIDATES) break;
      const at = countLeading(list.length, (i) => list[i].index < game.index);
      const nearest =
        list.length > MOST_CANDIDATES
          ? list.slice(Math.max(0, at - MOST_CANDIDATES / 2), at + MOST_CANDIDATES / 2)
          : list;
      for (const old of nearest) if (found.size < MOST_CANDIDATES) found.add(old);
    }
    return [...found];
  }
}

/** For each entry of the later version, the one of the earlier that it comes from. */
export function pairEntries(before: readonly Entry[], after: readonly Entry[]): Map<Entry, Entry> {
  const pairer = new Pairer(before, after);
  pairer.sameEnds();
  pairer.sameText();
  pairer.games(likenessOfEdited);
  pairer.onlyGame();
  pairer.copiesInOrder();
  pairer.texts();
  return pairer.pairs;
}

/** For each entry that they added, the same one among those that we added. */
export function pairAddedEntries(ours: readonly Entry[], theirs: readonly Entry[]): Map<Entry, Entry> {
  const pairer = new Pairer(ours, theirs);
  pairer.sameText();
  pairer.games(likenessOfAdded);
  return pairer.pairs;
}
