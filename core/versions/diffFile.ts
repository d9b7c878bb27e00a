// Compares two versions of a file.
import { diffIndices } from 'node-diff3';
import { chapterName, repertoireSide, title } from '../chess/pgn/header';
import { leavesMovesOut } from '../chess/pgn/problems/doubts';
import { gameTexts } from '../chess/pgn/syntax/games';
import { standardResult } from '../chess/pgn/syntax/results';
import type { ChessLanguage, ChessOptions } from '../chess/steps/language';
import { removeReviews } from '../chess/study/removeReview';
import { TreeBuilder } from '../chess/tree/builder';
import type { GameTree } from '../chess/tree/gameTree';
import { conflictMarkers } from '../text/conflictMarkers';
import { t } from '../text/l10n';
import type { Work } from '../work/work';
import type { Change, GameChanges } from './changes';
import { splitLines } from './conflicts';
import { endOf, entryLister, folded, type Entry } from './entries';
import { lineChanges, valueChange } from './lineChanges';
import { movedItems } from './lists';
import { keysOfAll } from './notes';
import { pairEntries } from './pairEntries';
import { reviewKey } from './reviews';
import { opensSection } from './sections';
import { soundGame, tagsByName, valueOfTags, type SoundGame } from './soundGame';
import { Describer, describeValue } from './wording';

/** For what is not read as chess. `start` is where the new text stands in its file. */
function textChanges(old: string, now: string, start: number): Change[] {
  if (folded(old) === folded(now)) return [];
  const marker = conflictMarkers(now).at(0);
  if (marker) {
    const description = t('a conflict is still to be resolved');
    return [{ kind: 'changed', what: 'text', old, new: now, offset: start + marker.start, description }];
  }
  const [before, after] = [old, now].map(splitLines);
  const offsets = [start];
  for (const line of after) offsets.push(offsets[offsets.length - 1] + line.length);
  return diffIndices(before.map(folded), after.map(folded)).flatMap((hunk) => {
    const [removed, added] = [hunk.buffer1Content, hunk.buffer2Content].map((lines) =>
      folded(lines.join(' ')),
    );
    return valueChange(removed || undefined, added || undefined).map((change): Change => ({
      ...change,
      what: 'text',
      offset: offsets[hunk.buffer2[0]],
      description: describeValue(change, true),
    }));
  });
}

function headerChanges(old: SoundGame, now: SoundGame, start: number): Change[] {
  const [before, after] = [old, now].map(({ game }) => tagsByName(game.tags));
  const changes = [...keysOfAll(after, before)].flatMap((key) => {
    const [{ name }] = after.get(key) ?? before.get(key) ?? [];
    const [oldValue, newValue] = [before, after].map((tags) => valueOfTags(tags.get(key)));
    const [oldResult, newResult] = [oldValue, newValue].map((value) => standardResult(value ?? ''));
    if (key === 'result' && oldResult && oldResult === newResult) return [];
    return valueChange(oldValue, newValue).map((change): Change => ({
      ...change,
      what: 'tag',
      name,
      offset: start + (after.get(key)?.[0].start ?? 0),
      description: t('{0}: {1}', name, describeValue(change, true)),
    }));
  });
  const isTold = changes.some(
    (change) => change.name?.toLowerCase() === 'result' && change.new === now.tree.result,
  );
  for (const change of isTold ? [] : valueChange(old.tree.result, now.tree.result)) {
    const offset = start + (now.game.main.close?.start ?? now.game.end);
    changes.push({
      ...change,
      what: 'result',
      offset,
      description: t('the result {0}', describeValue(change, false)),
    });
  }
  return changes;
}

function treeChanges(old: GameTree, now: GameTree, start: number, movesStart: number): Change[] {
  const describer = new Describer(now, start, movesStart);
  const changes = Array.from(lineChanges(old, now), (change) => describer.describe(change));
  return changes.sort((a, b) => a.offset - b.offset);
}

/** Takes the reviews out of both trees if they differ, so that only what the author wrote is left to compare. */
function takeReviewChanges(old: SoundGame, now: SoundGame, offset: number): Change[] {
  return valueChange(reviewKey(old) || undefined, reviewKey(now) || undefined).map(({ kind }) => {
    removeReviews(old.tree);
    removeReviews(now.tree);
    const description = kind === 'changed' ? t('a new review by the engine') : t('a review by the engine');
    return { kind, what: 'review', offset, description };
  });
}

function entryChanges(old: Entry, now: Entry): Change[] {
  if (old.text === now.text) return [];
  const [before, after] = old.isGame ? [soundGame(old.text), soundGame(now.text)] : [];
  if (!before || !after) return textChanges(old.text, now.text, now.start);
  const movesStart = after.game.tags.at(-1)?.end ?? 0;
  const review = takeReviewChanges(before, after, now.start + movesStart);
  const moves = treeChanges(before.tree, after.tree, now.start, movesStart);
  return [...headerChanges(before, after, now.start), ...review, ...moves];
}

/** Whether they differ only in layout and spelling. */
export function isSameEntry(old: Entry, now: Entry): boolean {
  return entryChanges(old, now).length === 0;
}

function titleOf({ text }: Entry, number: number | undefined): string {
  if (number === undefined) return t('Text between games');
  const [game = { tags: [] }] = gameTexts(text);
  const name = chapterName(game) ?? title(game);
  if (name === undefined) return t('Game {0}', number);
  // A workbook's chapters have games between them, so a place in the file is not a chapter's number.
  const isChapter = !opensSection(text) && (chapterName(game) ?? repertoireSide(game)) !== undefined;
  return isChapter ? t('{0} (chapter {1})', name, number) : t('{0} (game {1})', name, number);
}

/** The entries that are gone, by the nearest one above them that is kept. */
function removedByEntryAbove(
  entries: readonly Entry[],
  kept: ReadonlySet<Entry>,
): Map<Entry | undefined, Entry[]> {
  const removed = new Map<Entry | undefined, Entry[]>();
  let above: Entry | undefined;
  for (const entry of entries) {
    if (kept.has(entry)) above = entry;
    else if (!removed.get(above)?.push(entry)) removed.set(above, [entry]);
  }
  return removed;
}

function* diffPgn(oldText: string, newText: string): Work<GameChanges[]> {
  const list = entryLister();
  const before = list(oldText);
  yield;
  const after = list(newText);
  yield;
  const pairs = pairEntries(before, after);
  const [oldGames, newGames] = [before, after].map((entries) => entries.filter(({ isGame }) => isGame));
  const numbers = new Map(
    [oldGames, newGames].flatMap((games) => games.map((game, at) => [game, at + 1] as const)),
  );
  const moved = movedItems(
    oldGames,
    newGames.map((game) => pairs.get(game) ?? game),
  );
  const removedBelow = removedByEntryAbove(before, new Set(pairs.values()));
  const found: GameChanges[] = [];
  const add = (old: Entry | undefined, now: Entry | undefined, offset: number): void => {
    const entry = (now ?? old) as Entry;
    const isWholeGame = entry.isGame && !(old && now);
    const changes =
      old && now
        ? entryChanges(old, now)
        : isWholeGame
          ? []
          : textChanges(old?.text ?? '', now?.text ?? '', offset);
    const kind = !old ? 'added' : !now ? 'removed' : moved.has(old) ? 'moved' : 'changed';
    if (kind === 'changed' && changes.length === 0) return;
    const [oldNumber, newNumber] = [old, now].map((each) => each && numbers.get(each));
    found.push({ kind, title: titleOf(entry, numbers.get(entry)), oldNumber, newNumber, offset, changes });
  };
  for (const old of removedBelow.get(undefined) ?? []) add(old, undefined, 0);
  for (const now of after) {
    const old = pairs.get(now);
    add(old, now, now.start);
    for (const gone of (old && removedBelow.get(old)) ?? [])
      add(gone, undefined, after.at(now.index + 1)?.start ?? endOf(now));
    yield;
  }
  return found;
}

function diffMoveFile(
  old: string,
  now: string,
  language: ChessLanguage,
  options: ChessOptions,
): GameChanges[] {
  const [before, after] = [old, now].map((text) => {
    const [{ tree, end }] = language.visit(text, options, () => new TreeBuilder());
    const { rules } = language.analyze(text, options);
    return end.problems.some(leavesMovesOut) ? undefined : { tree, start: `${rules} ${tree.fen}` };
  });
  const isComparable = before && after && (before.start === after.start || old === '' || now === '');
  const changes = isComparable ? treeChanges(before.tree, after.tree, 0, 0) : textChanges(old, now, 0);
  if (changes.length === 0) return [];
  return [{ kind: 'changed', title: t('Game {0}', 1), oldNumber: 1, newNumber: 1, offset: 0, changes }];
}

/** The games that changed, in the order of the new text. */
export function* diffFile(
  old: string,
  now: string,
  language: ChessLanguage,
  options: ChessOptions = {},
): Work<GameChanges[]> {
  return language.id === 'pgn' ? yield* diffPgn(old, now) : diffMoveFile(old, now, language, options);
}
