// Merges three versions of a file.
import { leavesMovesOut } from '../chess/pgn/problems/doubts';
import type { ChessLanguage } from '../chess/steps/language';
import { check } from '../language/problems';
import { conflictMarkers } from '../text/conflictMarkers';
import { lineBreakOf, usualLineBreak } from '../text/lines';
import { isConflict, mergeLines, mergeUnendedLines, resolved, withMarkers } from './conflicts';
import type { Conflict, MarkerOptions, MergedText, Part } from './conflicts';
import { withKeptCopiesJoined } from './copies';
import { isSameEntry } from './diffFile';
import { endOf, entryLister, type Entry } from './entries';
import { mapThree, matchThree, sideThatHolds, type Match, type Side, type Three } from './lists';
import { mergeGame } from './mergeGame';
import { pairAddedEntries, pairEntries } from './pairEntries';
import { mergeSections } from './sections';

const OTHER_LINE_BREAKS: Readonly<Record<string, RegExp>> = {
  '\n': /\r/,
  '\r': /\n/,
  '\r\n': /\r(?!\n)|(?<!\r)\n/,
};

/** The line break that all lines end in, or `mixed`. */
function onlyLineBreak(text: string): string | undefined {
  const usual = usualLineBreak(text);
  return usual && OTHER_LINE_BREAKS[usual].test(text) ? 'mixed' : usual;
}

/** A side that changed every line's end has made one change, which holds for the other side's lines too. */
function withOneLineBreak(texts: Three<string>): Three<string> {
  const { ours, base, theirs } = mapThree(texts, onlyLineBreak);
  const breaks = { ours: ours ?? base ?? theirs, base, theirs: theirs ?? base ?? ours };
  const wanted = breaks[sideThatHolds(breaks) ?? 'ours'];
  if (wanted === undefined || wanted === 'mixed' || (ours === base && theirs === base)) return texts;
  return mapThree(texts, (text) => text.replace(/\r\n?|\n/g, wanted));
}

/**
 * Where branches have crossed, git merges their bases first and may leave whole games between markers. Such a game
 * counts as new, so that a side which kept it does not lose it to one which did not.
 */
function withoutDisputedGames(base: readonly Entry[]): readonly Entry[] {
  let isDisputed = false;
  const kept = base.filter(({ isGame, text }) => {
    const last = isGame ? undefined : conflictMarkers(text).at(-1);
    if (last) isDisputed = text[last.start] === '<';
    return !isGame || !isDisputed;
  });
  return kept.length === base.length ? base : kept.map((entry, index) => ({ ...entry, index }));
}

/** Empty if it is deleted. */
function mergeEntry({ ours, base, theirs }: Match<Entry>, lineBreak: string): Part[] {
  const texts = { ours: ours?.text ?? '', base: base?.text ?? '', theirs: theirs?.text ?? '' };
  const side = sideThatHolds(texts);
  if (side) return texts[side] === '' ? [] : [texts[side]];
  if (ours && theirs) return (ours.isGame ? mergeGame : mergeUnendedLines)(texts, lineBreak);
  const kept = ours ?? theirs;
  return base && kept && isSameEntry(base, kept) ? [] : [{ ours: texts.ours, theirs: texts.theirs }];
}

/** The white space between two entries, or at an end of the file: that of the side which changed it. */
function gapFinder(
  texts: Three<string>,
  entries: Three<readonly Entry[]>,
  lineBreak: string,
): (above: Match<Entry> | undefined, below: Match<Entry> | undefined) => string {
  return (above, below) => {
    const gapIn = (version: keyof Three<string>): string | undefined => {
      const list = entries[version];
      const [upper, lower] = [below ? above?.[version] : list.at(-1), above ? below?.[version] : list.at(0)];
      if (!above) return lower && texts[version].slice(0, lower.start);
      if (!below) return upper && texts[version].slice(endOf(upper));
      return upper && lower?.index === upper.index + 1
        ? texts[version].slice(endOf(upper), lower.start)
        : undefined;
    };
    const [ours, base, theirs] = [gapIn('ours'), gapIn('base'), gapIn('theirs')];
    return (ours === base ? (theirs ?? ours) : (ours ?? theirs)) ?? lineBreak.repeat(2);
  };
}

function mergePgn(texts: Three<string>, lineBreak: string): Part[] {
  const entries = mapThree(texts, entryLister());
  const lists = { ...entries, base: withoutDisputedGames(entries.base) };
  const gapBetween = gapFinder(texts, entries, lineBreak);
  const parts: Part[] = [];
  let above: Match<Entry> | undefined;
  const textOf = (match: Match<Entry>, side: Side): string =>
    match.ours && match.theirs ? resolved(mergeEntry(match, lineBreak), side) : (match[side]?.text ?? '');
  const conflictOf = (items: readonly Match<Entry>[], side: Side): Conflict => {
    const kept = items.map(
      (match, at) => (at > 0 ? gapBetween(items[at - 1], match) : '') + textOf(match, side),
    );
    return { ours: '', theirs: '', [side]: kept.join('') };
  };
  const matches = withKeptCopiesJoined(matchThree(lists, pairEntries, pairAddedEntries));
  for (const { items, keptBy } of mergeSections(matches, isSameEntry)) {
    const merged = keptBy ? [conflictOf(items, keptBy)] : mergeEntry(items[0], lineBreak);
    if (merged.length === 0) continue;
    parts.push(gapBetween(above, items[0]));
    for (const part of merged) parts.push(part);
    above = items.at(-1);
  }
  return above ? [...parts, gapBetween(above, undefined)] : [];
}

/** A move file has a move on each line and no variations. Two sound sides must not merge into a game that does not play. */
function mergeMoveFile(texts: Three<string>, language: ChessLanguage): Part[] {
  const plays = (text: string): boolean => !check(language, text, {}).problems.some(leavesMovesOut);
  const parts = mergeLines(texts);
  if (!plays(texts.ours) || !plays(texts.theirs)) return parts;
  const conflicts = parts.filter(isConflict);
  const ofMoves = conflicts.filter(({ ours, theirs }) => /^\s*[^\s/]/m.test(`${ours}\n${theirs}`));
  const isSound = ofMoves.length <= 1 && plays(resolved(parts, 'ours')) && plays(resolved(parts, 'theirs'));
  // With no base, all from the first difference to the last is one conflict.
  return isSound ? parts : mergeLines({ ...texts, base: '' });
}

/** With no language, the file is merged line by line. */
export function mergeFile(
  versions: Three<string>,
  language: ChessLanguage | undefined,
  options: MarkerOptions = {},
): MergedText {
  const side = sideThatHolds(versions);
  if (side) return { text: versions[side], conflicts: 0 };
  const texts = withOneLineBreak(versions);
  const lineBreak = usualLineBreak(texts.ours) ?? lineBreakOf(texts.theirs);
  if (!language) return withMarkers(mergeLines(texts), lineBreak, options);
  const parts = language.id === 'pgn' ? mergePgn(texts, lineBreak) : mergeMoveFile(texts, language);
  return withMarkers(parts, lineBreak, options);
}
