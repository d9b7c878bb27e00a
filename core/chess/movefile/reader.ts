// One pass over a move file: every line is judged, and moves are played until one cannot be.
import type { Fix, Problem, Severity } from '../../language/contract';
import { ProblemList } from '../../language/problems';
import { conflictMarkers } from '../../text/conflictMarkers';
import { insertion, replacement, textOf, type Edit, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { isLineBreak, lineBreakOf, lineEnd, nextLineStart } from '../../text/lines';
import { NO_MOVE } from '../rules/move';
import type { Position } from '../rules/position';
import { validMove, type Gesture } from '../rules/rules';
import type { ChessOptions } from '../steps/language';
import { PLAIN_MOVE_LENGTH, readCoordinates } from './coordinates';
import { tidyLine, type TidyLine } from './everyday';
import { explainBasicPromotion, explainEveryday, explainFault, explainProse } from './explanations';
import {
  explainConflict,
  explainEmptyEnd,
  explainStandardNotation,
  isProse,
  type Explanation,
} from './explanations';
import { MoveFileGame } from './game';
import { firstFault, type SyntaxFault } from './grammar';
import { firstLineStart, fullRulesFix, lateDirective, readHeader, type MoveFileHeader } from './header';
import { basicRulesNote, invalidMove, reachesLastRank } from './moveProblems';
import { isIllegible, repairsAnd } from './repairWriter';
import { looksLikeStandardNotation, translate } from './standardNotation';
import { emptyEndStart, isHalfTyped } from './typing';

export interface FirstFault extends Pick<SyntaxFault, 'kind' | 'headline'> {
  readonly problem: Problem;
}

/**
 * `run` stops at the first syntax error. Only `edit` collects formatting edits, of which a large file may have
 * millions.
 */
export type ReadingPurpose = 'run' | 'check' | 'edit';

export interface MoveFile {
  readonly text: string;
  readonly options: ChessOptions;
  readonly header: MoveFileHeader;
  readonly game: MoveFileGame;
  readonly problems: readonly Problem[];
  /** The first syntax error. It takes priority over an invalid move. */
  readonly fault?: FirstFault;
  readonly invalidMove?: Problem;
  /** Where the line that stopped the replay starts. */
  readonly stoppedAt?: number;
  /** The edits that turn loosely written lines into the strict form. */
  readonly tidyEdits: readonly Edit[];
  /** From the first to the last line that may be part of a pasted game. */
  readonly pastedSpan?: Span;
  readonly hasStandardNotation: boolean;
}

const TWO_BARE_SQUARES = /^\s*(?:\d+\.\s*)?[a-h][1-8]\+?\s+[a-h][1-8][+#]?\s*(?:\/\/|$)/;
const MISTYPED_MOVE = /^\s*[a-z]\d-\S{0,4}\s*$/i;

export function readMoveFile(text: string, options: ChessOptions, purpose: ReadingPurpose): MoveFile {
  return new Reader(text, options, purpose).read();
}

class Reader {
  private readonly header: MoveFileHeader;
  private readonly game: MoveFileGame;
  private readonly newline: string;
  private readonly problems = new ProblemList();
  private readonly tidyEdits: Edit[] = [];
  /** Where the empty lines at the end start, in the editor. */
  private readonly emptyEnd: number;
  private pastedSpan?: { start: number; end: number };
  private fault?: FirstFault;
  private invalidMove?: Problem;
  private stoppedAt?: number;
  private unplayed?: { start: number; end: number };
  private hasStandardNotation = false;
  /** After the replay has stopped: the position that the game would reach if its standard notation were converted. */
  private positionIfConverted?: Position;

  constructor(
    private readonly text: string,
    private readonly options: ChessOptions,
    private readonly purpose: ReadingPurpose,
  ) {
    this.header = readHeader(text, options);
    this.game = new MoveFileGame(this.header, text.length);
    this.newline = lineBreakOf(text);
    this.emptyEnd = options.editing ? emptyEndStart(text) : text.length;
  }

  read(): MoveFile {
    const { text, options, header, game, problems } = this;
    for (const problem of header.problems) problems.add(problem);
    for (let start = firstLineStart(text); start < this.emptyEnd;) {
      let end = start + PLAIN_MOVE_LENGTH;
      const gesture = isLineBreak(text.charCodeAt(end)) ? readCoordinates(text, start) : undefined;
      if (gesture) {
        this.play(gesture, start, start, end);
      } else {
        end = lineEnd(text, start);
        this.readOtherLine({ start, end });
        if (this.fault && this.purpose === 'run') break;
      }
      start = nextLineStart(text, end);
    }
    if (this.emptyEnd < text.length) this.reportEmptyEnd();
    if (this.unplayed && options.editing) {
      const message = t('Not played: the replay stops at the error above');
      problems.add({ ...this.unplayed, severity: 'hint', code: 'not-played', message, dimmed: true });
    }
    const { fault, invalidMove, stoppedAt, tidyEdits, pastedSpan, hasStandardNotation } = this;
    const found = problems.toArray();
    return {
      text,
      options,
      header,
      game,
      problems: found,
      fault,
      invalidMove,
      stoppedAt,
      tidyEdits,
      pastedSpan,
      hasStandardNotation,
    };
  }

  private play(gesture: Gesture, lineStart: number, start: number, end: number): void {
    const { game, text } = this;
    if (this.stoppedAt !== undefined) return this.passOver(gesture, start, end);
    const wasOrthodox = game.isOrthodox;
    if (!game.play(gesture, lineStart)) {
      this.stoppedAt = lineStart;
      const problem = invalidMove(text, game, gesture, { start, end });
      this.invalidMove = { ...problem, fixes: repairsAnd(text, game, lineStart, problem.fixes) };
      this.problems.add(this.invalidMove);
    } else if (!game.isOrthodox && (wasOrthodox || reachesLastRank(game, gesture))) {
      this.problems.add(basicRulesNote(text, game, gesture, { start, end }));
    }
  }

  private passOver(gesture: Gesture, start: number, end: number): void {
    (this.unplayed ??= { start, end }).end = end;
    if (!this.positionIfConverted) return;
    const move = validMove(this.positionIfConverted, gesture, this.header.rules);
    this.positionIfConverted = move === NO_MOVE ? undefined : this.positionIfConverted.after(move);
  }

  private readOtherLine(line: Span): void {
    const { text, header } = this;
    if (text.startsWith('//', line.start)) {
      const problem = line.start > header.end ? lateDirective(text, line) : undefined;
      if (problem) this.problems.add(problem);
      return;
    }
    const isFull = !this.problems.hasRoomFor('error');
    const addsNothing =
      line.start === line.end ? isFull || this.options.lenient : isFull && this.stoppedAt !== undefined;
    if (addsNothing && this.purpose !== 'edit') return;
    const promotions = header.rules === 'full';
    const strictFault = firstFault(text, line, promotions);
    const tidy = tidyLine(text, line, promotions);
    if (strictFault && conflictMarkers(text, line).length > 0) {
      this.stoppedAt ??= line.start;
      return this.add({ ...strictFault, ...line }, 'error', explainConflict());
    }
    if (strictFault && this.readAsStandardNotation(line, tidy, strictFault)) return;
    if (strictFault && tidy.fault) return this.reportUnreadable(line, strictFault, tidy.fault);
    if (strictFault) this.reportEveryday(line, tidy, strictFault);
    const gesture = readCoordinates(tidy.move);
    if (gesture) this.play(gesture, line.start, tidy.moveSpan.start, tidy.moveSpan.end);
  }

  /** Reports the line if it is standard notation. `1. e4 e5` could also mean e4-e5, so there the position decides. */
  private readAsStandardNotation(line: Span, tidy: TidyLine, fault: SyntaxFault): boolean {
    const source = textOf(this.text, line);
    const position = this.stoppedAt === undefined ? this.game.position : this.positionIfConverted;
    const gesture = tidy.fault ? undefined : readCoordinates(tidy.move);
    if (!tidy.fault && !(gesture && TWO_BARE_SQUARES.test(source))) return false;
    if (gesture && position && validMove(position, gesture, this.header.rules) !== NO_MOVE) return false;
    const translation = position && translate(source, position);
    // Below an unreadable line there is no position to decide, and a numbered pair is likelier two moves.
    const isLikely = this.hasStandardNotation || (!position && !this.invalidMove && /^\s*\d/.test(source));
    if (!translation && !(gesture ? isLikely : looksLikeStandardNotation(source))) return false;

    const explanation = explainStandardNotation(source, translation);
    const content = {
      start: line.end - source.trimStart().length,
      end: line.start + source.trimEnd().length,
    };
    const place = fault.found === 'EOF' ? fault : { ...fault, ...content };
    this.report(line, place, explanation);
    (this.pastedSpan ??= { ...line }).end = line.end;
    this.hasStandardNotation = true;
    this.stoppedAt ??= line.start;
    this.positionIfConverted = translation?.after;
    return true;
  }

  /** Pressing Enter after an automatic save leaves an empty last line. The commands refuse it, so it gets a warning. */
  private reportEmptyEnd(): void {
    const { text, emptyEnd: start } = this;
    const edit = { start, end: text.length, text: '' };
    this.tidyEdits.push(edit);
    const fault = firstFault(text, { start, end: lineEnd(text, start) }, false);
    if (this.options.lenient || !fault) return;
    const fixes = (): Fix[] => [{ title: t('Remove the empty line'), edits: [edit] }];
    this.add({ ...fault, end: text.length }, 'warning', explainEmptyEnd(), fixes);
  }

  private reportEveryday(line: Span, tidy: TidyLine, fault: SyntaxFault): void {
    const { text, newline } = this;
    const parts = [tidy.move, tidy.comment].filter((part) => part !== '');
    const isUnended = line.end === text.length && tidy.comment === '';
    const edit =
      parts.length === 0
        ? { start: line.start, end: nextLineStart(text, line.end), text: '' }
        : replacement(line, parts.join(newline) + (isUnended ? newline : ''));
    if (this.purpose === 'edit') this.tidyEdits.push(edit);
    if (this.options.lenient || !tidy.form) return;
    const explanation = explainEveryday(tidy.form, tidy);
    const title = parts.length === 0 ? t('Remove the empty line') : t('Write the line in its clean form');
    this.report(line, fault, explanation, () => [{ title, edits: [edit] }]);
  }

  private reportUnreadable(line: Span, strictFault: SyntaxFault, tidyFault: SyntaxFault): void {
    const { text, header } = this;
    const source = textOf(text, line);
    const fault = this.options.lenient ? tidyFault : strictFault;
    this.stoppedAt ??= line.start;
    this.positionIfConverted = undefined;
    if (!MISTYPED_MOVE.test(source) && !isIllegible(source)) (this.pastedSpan ??= { ...line }).end = line.end;
    if (!this.problems.hasRoomFor('error')) return;
    if (header.rules === 'basic' && !tidyLine(text, line, true).fault) {
      this.report(line, fault, explainBasicPromotion(), () => [fullRulesFix(text, header)]);
    } else if (isProse(source)) {
      const fix = { title: t('Make the line a comment'), edits: [insertion(line.start, '// ')] };
      this.report(line, { ...strictFault, ...line }, explainProse(source), () => [fix]);
    } else {
      const isRepairable = this.stoppedAt === line.start && isIllegible(source);
      const repairs = isRepairable ? repairsAnd(text, this.game, line.start) : undefined;
      this.report(line, fault, explainFault(tidyFault, source), repairs);
    }
  }

  private isBeingTyped(line: Span, { found }: SyntaxFault): boolean {
    const { text, options, header } = this;
    if (!options.editing || nextLineStart(text, line.end) < this.emptyEnd) return false;
    return found === 'EOF' || isHalfTyped(text, line, header.rules === 'full', options.lenient ?? false);
  }

  private report(line: Span, fault: SyntaxFault, explanation: Explanation, fixes?: () => Fix[]): void {
    this.add(fault, this.isBeingTyped(line, fault) ? 'warning' : 'error', explanation, fixes);
  }

  private add(fault: SyntaxFault, severity: Severity, explanation: Explanation, fixes?: () => Fix[]): void {
    const { start, end, kind, headline } = fault;
    const message = `${headline} — ${explanation.cause}; ${explanation.advice}`;
    const problem: Problem = { start, end, severity, code: explanation.code, message, fixes };
    this.fault ??= { kind, headline, problem };
    this.problems.add(problem);
  }
}
