// Splits a text into games and the stray text between them. No move is played here.
import type { Problem } from '../../../language/contract';
import { textOf, type Span } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { inContext, restartsNumbering, restartsTags, startsMoves } from './boundaries';
import { conflictProblems } from './conflicts';
import { GameSize, LONGEST_GAME, tooLong, unclosedComment } from './limits';
import { isForfeit } from './results';
import { Scanner } from './scanner';
import type { Abridger, Unread } from './soundVariation';
import { isTag, matchAt, type Tag, type Token } from './token';

export interface GameText extends Span {
  readonly tags: readonly Tag[];
  /** All tokens, including tags. For a game over a size limit, only the tags. */
  readonly tokens: readonly Token[];
  /** The limit that the game is over. */
  readonly refusal?: Problem;
}

export function isAbridged({ tokens }: GameText): boolean {
  return tokens.some(({ kind }) => kind === 'unread');
}

const LONGEST_RESULT_LINE = 1000;
const HOLDS_MOVES = /\d\.+\s?[A-Z]?[a-h]?x?[a-h][1-8]/;
const BREAK_OR_TAG = /[\r\n]|\[\w{1,40} "|\[pgn\]/gi;
const BINARY = /[^\P{Cc}\t-\r\x80-\x9f]/u;
const MAY_FOLLOW_INNER_RESULT = /\s*[(){$;]/y;

/** Hands out one game after another. */
export class GameReader {
  /** Problems in the text outside games. The caller empties the list as it takes them. */
  readonly problems: Problem[] = [];
  private readonly scanner: Scanner;
  /** Where the last game ended; -1 above the first. */
  private lastEnd = -1;
  private stray?: Span;

  constructor(
    private readonly text: string,
    private readonly abridger?: Abridger,
  ) {
    this.scanner = new Scanner(text);
  }

  get offset(): number {
    return this.scanner.offset;
  }

  /** Goes on after a game that has been read by other means. */
  skipTo(end: number): void {
    this.scanner.offset = this.lastEnd = end;
  }

  next(): GameText | undefined {
    for (let start = this.findStart(); start !== undefined; start = this.findStart()) {
      this.reportStray();
      const isOrphan = this.isAfterResult(start.firstMove);
      this.scanner.offset = start.game;
      const game = this.readGame();
      this.lastEnd = game.end;
      if (!isOrphan) return game;
      const message = t('These moves stand after the result, which ends the game');
      this.problems.push({
        start: start.firstMove,
        end: game.end,
        severity: 'error',
        code: 'after-result',
        message,
      });
    }
    this.reportStray();
    return undefined;
  }

  /** Comments just above a game's first move are part of it. Those above its tags are not. */
  private findStart(): { game: number; firstMove: number } | undefined {
    const { scanner, text } = this;
    let comments: number | undefined;
    for (;;) {
      if (!scanner.hasMore()) {
        if (!scanner.passCut()) return undefined;
        // Nothing above a cut may bear on what is below it.
        this.reportStray();
        this.lastEnd = -1;
        comments = undefined;
        continue;
      }
      const token = scanner.next();
      const { kind, start } = token;
      if (kind === 'tag' || (kind === 'brokenTag' && /^\[\w+\s+"/.test(textOf(text, token))))
        return { game: start, firstMove: start };
      if (startsMoves(text, token, this.lastEnd < 0)) return { game: comments ?? start, firstMove: start };
      if (kind === 'comment' && !this.isOnResultLine(start)) comments ??= start;
      if (kind === 'escape') for (const problem of conflictProblems(text, token)) this.problems.push(problem);
      if (kind === 'unclosedComment') this.problems.push(unclosedComment(token));
      else if (kind === 'wrapper') {
        // What follows it, even on its line, is a new game.
        this.stray = { start: this.stray?.start ?? start, end: token.end };
        this.lastEnd = -1;
        comments = undefined;
      } else if (kind !== 'comment' && kind !== 'lineComment' && kind !== 'escape') {
        comments = undefined;
        this.skipStrayLine(start);
      }
    }
  }

  private isOnResultLine(offset: number): boolean {
    const { lastEnd } = this;
    return (
      lastEnd >= 0 &&
      offset - lastEnd < LONGEST_RESULT_LINE &&
      !/[\r\n]/.test(this.text.slice(lastEnd, offset))
    );
  }

  /** Moves that carry on a finished game, rather than start one without tags. */
  private isAfterResult(start: number): boolean {
    if (this.lastEnd < 0 || this.text[start] === '[') return false;
    const number = matchAt(/\d+/y, this.text, start);
    return number === '' ? this.isOnResultLine(start) : Number(number) !== 1;
  }

  private skipStrayLine(start: number): void {
    const { scanner, text } = this;
    // Stray bytes may sit right in front of the next game's first tag.
    BREAK_OR_TAG.lastIndex = start + 1;
    const end = (scanner.offset = BREAK_OR_TAG.exec(text)?.index ?? text.length);
    if (this.lastEnd < 0 && text[end] !== '[' && BINARY.test(text.slice(start, end))) {
      const message = t('This is not a text file');
      this.problems.push({ start, end: start + 1, severity: 'error', code: 'not-text', message });
      this.stray = undefined;
      scanner.skipToCut();
    } else {
      this.stray = { start: this.stray?.start ?? start, end: scanner.offset };
    }
  }

  private reportStray(): void {
    if (!this.stray) return;
    const hidesMoves = HOLDS_MOVES.test(textOf(this.text, this.stray));
    const message = hidesMoves
      ? t('This text is outside any game, so its moves are not read. Start them on a line of their own')
      : t('This text is outside any game');
    this.problems.push({
      ...this.stray,
      severity: hidesMoves ? 'warning' : 'hint',
      code: 'stray-text',
      message,
    });
    this.stray = undefined;
  }

  private readGame(): GameText {
    const { scanner, text } = this;
    const start = scanner.offset;
    const tags: Tag[] = [];
    const names = new Set<string>();
    const tokens: Token[] = [];
    const size = new GameSize(start);
    let forfeit: string | undefined;
    let hasMoves = false;
    let mainMoves = 0;
    let end = start;
    let unread: Unread | undefined;
    while (scanner.hasMore()) {
      const token: Token =
        (unread && scanner.passOver(unread)) ?? inContext(text, scanner.next(), forfeit, hasMoves);
      const { kind } = token;
      const isPastEnd = isTag(token)
        ? hasMoves || (names.has(token.name) && restartsTags(text, token, tags, names, end))
        : kind === 'wrapper' || (size.depth === 0 && mainMoves > 1 && restartsNumbering(text, token, end));
      scanner.offset = isPastEnd ? token.start : token.end;
      if (isPastEnd) break;
      end = token.end;
      size.add(token);
      if (!size.refusal) tokens.push(token);
      if (isTag(token) && !size.refusal) {
        tags.push(token);
        names.add(token.name);
        if (token.name.toLowerCase() === 'result') forfeit = isForfeit(token.value) ? token.value : undefined;
      }
      if (kind === 'open') unread = this.abridger?.(token.start);
      if (kind === 'word' && size.depth === 0) mainMoves++;
      hasMoves ||= kind === 'word' || kind === 'number' || kind === 'open' || kind === 'unclosedComment';
      if (kind === 'result' && (size.depth === 0 || !matchAt(MAY_FOLLOW_INNER_RESULT, text, end))) break;
    }
    const refusal = size.refusal ?? (scanner.offset - start > LONGEST_GAME ? tooLong(start) : undefined);
    return { start, end, tags, tokens: refusal ? tags : tokens, refusal };
  }
}

export function* gameTexts(text: string): Generator<GameText> {
  const reader = new GameReader(text);
  for (let game = reader.next(); game; game = reader.next()) yield game;
}
