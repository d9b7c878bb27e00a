// Where the missing `}` of a comment most likely belongs. Each likely place is tried by reading the game with it.
import type { Fix, Problem } from '../../../language/contract';
import { insertion, type Span } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { playGame } from '../game';
import { GameReader } from '../syntax/games';
import { RESULT } from '../syntax/results';
import { Scanner } from '../syntax/scanner';

/** A move number, a move, a bracket or the next comment. */
const MAY_RESUME = /(?<![^\s{])(?:\d+\s?\.|\p{Lu}?[a-h]?[1-8]?[-x]?[a-h][1-8]|[O0]-[O0])|[(){]/gu;
const FINAL_RESULT = new RegExp(`(?<=\\s)${RESULT}\\s*$`);
const LONGEST_RESULT = 20;
/** How far into the comment its end is looked for. */
const REACH = 20_000;
const MOST_TRIES = 200;
/** In characters, so that a huge game gets fewer tries. */
const MOST_TEXT_READ = 2_000_000;

interface TrialReading {
  readonly played: number;
  readonly faults: number;
}

function read(text: string): TrialReading {
  const source = new GameReader(text).next();
  const lines = source ? playGame(text, source).lines : [];
  const closed = lines.filter(({ open, close }) => open && close).length;
  const brackets = source?.tokens.filter(({ kind }) => kind === 'open' || kind === 'close').length ?? 0;
  return {
    played: lines.reduce((sum, line) => sum + line.played, 0),
    faults: lines.filter((line) => line.played < line.nodes.length).length + brackets - 2 * closed,
  };
}

/** The closing position after which the most moves play. After a move that the comment only mentions, few will. */
function whereMovesResume(text: string, gameStart: number, comment: Span, gameEnd: number): number {
  const tail = Math.max(comment.start, comment.end - LONGEST_RESULT);
  const result = text.slice(tail, comment.end).search(FINAL_RESULT);
  const inner = text.indexOf('{', comment.start + 1);
  const last = inner > 0 && inner < comment.end ? inner : result < 0 ? comment.end : tail + result;
  const end = Math.min(gameEnd, comment.start + REACH);
  const closedAt = (at: number): TrialReading => read(`${text.slice(gameStart, at)}} ${text.slice(at, end)}`);
  const tries = Math.min(MOST_TRIES, Math.floor(MOST_TEXT_READ / (end - gameStart)));
  const places = [...text.slice(comment.start + 1, Math.min(last, end)).matchAll(MAY_RESUME)].slice(0, tries);
  if (places.length === 0) return last;
  const unresumed = closedAt(Math.min(last, end));
  let best = { at: last, ...unresumed };
  for (const { index } of places) {
    const at = comment.start + 1 + index;
    const { played, faults } = closedAt(at);
    const isPlausible = faults <= unresumed.faults || played > unresumed.played + 1;
    if (isPlausible && (played > best.played || (played === best.played && faults < best.faults)))
      best = { at, played, faults };
  }
  return best.at;
}

export function closeComment(text: string, game: Span, comment: Span): Fix {
  const resume = whereMovesResume(text, game.start, comment, game.end);
  const at = comment.start + text.slice(comment.start, resume).trimEnd().length;
  return { title: t('Close the comment'), edits: [insertion(at, '}')] };
}

/** Adds the fix to an unclosed comment outside any game, which may have swallowed a whole game. */
export function withClosingFix(text: string, problem: Problem): Problem {
  if (problem.code !== 'unclosed-comment') return problem;
  const fixes = (): Fix[] => {
    const scanner = new Scanner(text);
    scanner.offset = problem.start;
    const comment = scanner.hasMore() ? scanner.next() : problem;
    return [closeComment(text, comment, comment)];
  };
  return { ...problem, fixes };
}
