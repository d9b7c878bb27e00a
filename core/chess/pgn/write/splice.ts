// Writes only the changed words into a game's text, so that the rest keeps its author's layout.
import { smallestEdit, textOf, type Edit, type Span } from '../../../text/edits';
import { isLineBreak, lineBreakOf, lineStart } from '../../../text/lines';
import { NOWHERE } from '../../tree/visitor';
import { placeAfter, spanOfMove, tokenIndexBefore, type PgnGame } from '../game';
import { visitGame } from '../read/visitGame';
import { isAbridged } from '../syntax/games';
import { indentedGaps, packedGaps, type GapRule } from './gaps';
import { placeWords, type PlacedWord } from './indented';
import { indentationOf, showsLayout } from './ownLayout';
import { LINE_WIDTH, columnAfter, jointBetween, takesRestOfLine, type Word } from './words';
import { PgnWriter } from './writer';

export interface Splice {
  readonly edits: readonly Edit[];
  /** Where the word at an index of the new words ends, in the edited text. */
  endOf(index: number): number;
}

/** Where a word stands in the text. A move's number may be missing there. */
export function sourceOf(game: PgnGame, { kind, text, offset }: Word): Span | undefined {
  if (offset === NOWHERE) return undefined;
  if (kind === 'aside') return { start: offset, end: offset + text.length };
  const index = tokenIndexBefore(game, offset + 1);
  if (kind !== 'number' && kind !== 'move') return game.tokens[index];
  const { line, at } = placeAfter(game, index);
  return kind === 'number' ? line.nodes[at].number : spanOfMove(game.text, line.nodes[at]);
}

/** The rest of a variation, which an abridged game has as one word. */
function isUnread(game: PgnGame, { kind, offset }: Word): boolean {
  return kind === 'aside' && game.tokens[tokenIndexBefore(game, offset + 1)]?.kind === 'unread';
}

/** Only the words of an indented game have a place. */
type GameWord = Word & Partial<PlacedWord>;

function isSamePlace(a: GameWord, b: GameWord): boolean {
  return a.depth === b.depth && a.startsLine === b.startsLine;
}

function isSame(a: GameWord, b: GameWord): boolean {
  return a.offset === b.offset && a.kind === b.kind && a.text === b.text && isSamePlace(a, b);
}

/**
 * For each word, whether the text can be split just before and just after it with no other word on the wrong side. The
 * writer may order words differently from the text.
 */
export function cleanBreaks(sources: readonly (Span | undefined)[]): { before: boolean[]; after: boolean[] } {
  const earliest = Array<number>(sources.length + 1).fill(Infinity);
  for (let i = sources.length - 1; i >= 0; i--)
    earliest[i] = Math.min(earliest[i + 1], sources[i]?.start ?? Infinity);
  const latest = [0];
  for (const [i, source] of sources.entries()) latest.push(Math.max(latest[i], source?.end ?? 0));
  return {
    before: sources.map((source, i) => source?.start === earliest[i] && latest[i] <= earliest[i]),
    after: sources.map((source, i) => source?.end === latest[i + 1] && latest[i + 1] <= earliest[i + 1]),
  };
}

/** How many words at each end stay where they are. */
function unchangedEnds(
  old: readonly Word[],
  words: readonly Word[],
  sources: readonly (Span | undefined)[],
): [number, number] {
  const most = Math.min(old.length, words.length);
  let head = 0;
  let tail = 0;
  while (head < most && isSame(old[head], words[head])) head++;
  if (head === old.length && head === words.length) return [head, 0];
  while (tail < most - head && isSame(old[old.length - 1 - tail], words[words.length - 1 - tail])) tail++;
  const isClean = cleanBreaks(sources);
  while (head > 0 && !isClean.after[head - 1]) head--;
  while (tail > 0 && !isClean.before[old.length - tail]) tail--;
  return [head, tail];
}

/** Composes the text between the two words that stay. */
class Composer {
  text: string = '';
  private column: number;
  /** From the end of each old word to the start of the next. */
  private readonly neighbours = new Map<number, number>();

  constructor(
    private readonly game: PgnGame,
    private readonly words: readonly Word[],
    private readonly span: Span,
    private readonly gapRule: GapRule,
    oldSources: readonly Span[],
  ) {
    this.column = span.start - lineStart(game.text, span.start);
    const sorted = oldSources.toSorted((a, b) => a.start - b.start);
    for (let i = 1; i < sorted.length; i++) this.neighbours.set(sorted[i - 1].end, sorted[i].start);
  }

  add(text: string): void {
    this.text += text;
    this.column = columnAfter(this.column, text);
  }

  addWord(word: Word): void {
    const source = sourceOf(this.game, word);
    this.add(source ? textOf(this.game.text, source) : word.text);
  }

  addGapBefore(index: number): void {
    const { game, words, column } = this;
    const [before, source] = [words[index - 1], words[index]].map((word) => sourceOf(game, word));
    if (before && source && this.neighbours.get(before.end) === source.start) {
      return this.add(this.gapRule(index, { between: game.text.slice(before.end, source.start), column }));
    }
    const own =
      jointBetween(words[index - 1], words[index]) === 'loose' ? this.ownGap(words[index]) : undefined;
    this.add(this.gapRule(index, { own, column }));
  }

  /**
   * The line break or wide gap that the word had before it, if any. Never an empty line, which ends a game for most
   * programs.
   */
  private ownGap(word: Word): string | undefined {
    const { game } = this;
    const source =
      (word.kind === 'move' && sourceOf(game, { ...word, kind: 'number' })) || sourceOf(game, word);
    const lead = source
      ? game.text.slice(Math.max(this.span.start, source.start - LINE_WIDTH), source.start)
      : '';
    return /(?:\r\n?|\n|[ \t]{2})[ \t]*$/.exec(lead)?.[0];
  }
}

/** Where only the inside of one comment changes, not even the spaces around it are touched. */
function spliceComment(game: PgnGame, old: readonly Word[], words: readonly Word[]): Splice | undefined {
  if (old.length !== words.length) return undefined;
  const [index, another] = words.flatMap((word, i) => (isSame(word, old[i]) ? [] : i));
  if (index === undefined || another !== undefined) return undefined;
  const source = sourceOf(game, old[index]);
  const { kind, text } = words[index];
  if (!source || kind !== 'comment' || game.text[source.start] !== text[0]) return undefined;
  if (!isSamePlace(old[index], words[index])) return undefined;
  const growth = text.length - (source.end - source.start);
  return {
    edits: smallestEdit(game.text, source, text),
    endOf(at) {
      const end = sourceOf(game, old[at])?.end ?? source.end;
      return end < source.end ? end : end + growth;
    },
  };
}

/** Some old words, and the new ones that take their place. Each range ends before its `end`. */
export interface Stretch {
  readonly old: Span;
  readonly now: Span;
}

/** The words of a game before and after a change, with what is needed to write that change. */
export class Rewording {
  readonly sources: readonly (Span | undefined)[];

  constructor(
    readonly game: PgnGame,
    readonly old: readonly GameWord[],
    readonly words: readonly GameWord[],
    private readonly gapRuleFor: (span: Span) => GapRule,
  ) {
    this.sources = old.map((word) => sourceOf(game, word));
  }

  /** The words on both sides of the stretch must be unchanged. */
  write({ old, now }: Stretch): Splice {
    const { game, words, sources } = this;
    const { text, tokens } = game;
    const isUnchanged = old.start === sources.length && now.start === words.length;
    const hasTail = now.end < words.length;
    const first = tokens.at(tokenIndexBefore(game, game.tags.at(-1)?.end ?? game.start) + 1);
    const start = sources[old.start - 1]?.end ?? first?.start ?? game.end;
    const span = { start, end: isUnchanged ? start : (sources[old.end]?.start ?? game.end) };
    const composer = new Composer(
      game,
      words,
      span,
      this.gapRuleFor(span),
      sources.slice(Math.max(0, old.start - 1), old.end + 1).filter((each) => each !== undefined),
    );
    const ends: number[] = [];

    if (!first && text.slice(0, game.end).trim() !== '') composer.add(lineBreakOf(text).repeat(2));
    for (let index = now.start; index < now.end; index++) {
      if (index > 0) composer.addGapBefore(index);
      composer.addWord(words[index]);
      ends[index - now.start] = start + composer.text.length;
    }
    if (hasTail && now.end > 0) composer.addGapBefore(now.end);
    const needsBreak =
      now.end > now.start && !hasTail && (takesRestOfLine(words[now.end - 1]) || tokens.length === 0);
    if (needsBreak && !isLineBreak(text.charCodeAt(span.end))) composer.add(lineBreakOf(text));

    const growth = composer.text.length - (span.end - span.start);
    return {
      edits: smallestEdit(text, span, composer.text),
      endOf: (index) =>
        ends[index - now.start] ??
        (sourceOf(game, words[index])?.end ?? start) + (index < now.start ? 0 : growth),
    };
  }
}

/** `written` is what the writer makes of the game's text. The tree may order and nest the words differently. */
export function rewordingOf(
  game: PgnGame,
  written: readonly Word[],
  old: readonly Word[],
  words: readonly Word[],
): Rewording {
  const indentation = indentationOf(game.text, game, written);
  if (!indentation) return new Rewording(game, old, words, (span) => packedGaps(game.text, words, span));
  const [oldPlaced, placed] = [old, words].map(placeWords);
  let gapRule: GapRule | undefined;
  const gapRuleFor = (): GapRule =>
    (gapRule ??= indentedGaps(game.text, placeWords(written), placed, indentation));
  return new Rewording(game, oldPlaced, placed, gapRuleFor);
}

export function writtenWords(game: PgnGame): readonly Word[] {
  return visitGame(game, [], new PgnWriter(game.alphabet)).writer.words;
}

/**
 * `old` is what the writer makes of the game as it stands, and `words` what it makes of the changed one. Nothing if the
 * game is abridged, and the edit depends on what is not read.
 */
export function splice(game: PgnGame, old: readonly Word[], words: readonly Word[]): Splice | undefined {
  const written = writtenWords(game);
  if (isAbridged(game) && !showsLayout(game.text, game, written)) return undefined;
  const rewording = rewordingOf(game, written, old, words);
  const inComment = spliceComment(game, rewording.old, rewording.words);
  if (inComment) return inComment;
  const [head, tail] = unchangedEnds(rewording.old, rewording.words, rewording.sources);
  const rewritten = words.slice(Math.max(0, head - 1), words.length - tail + 1);
  const isUnchanged = head === old.length && head === words.length;
  if (!isUnchanged && rewritten.some((word) => isUnread(game, word))) return undefined;
  return rewording.write({
    old: { start: head, end: old.length - tail },
    now: { start: head, end: words.length - tail },
  });
}
