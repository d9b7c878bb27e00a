// Dates, ratings, results and opening codes as numbers. 0 is always "unknown".
import { standardResult } from '../chess/pgn/syntax/results';
import { daysMeantBy } from '../chess/pgn/tags/dates';
import { ratingIn } from '../chess/pgn/tags/ratings';
import { isUnknown } from '../chess/pgn/tags/unknown';

export const RESULTS: readonly string[] = ['*', '1-0', '1/2-1/2', '0-1'];
export const WHITE_WINS = 1;
export const DRAW = 2;
export const BLACK_WINS = 3;
/** A forfeit, or an arbiter's split of the point. */
export const OTHER_RESULT = 4;

/** The `Result` tag beats a closing `*`. */
export function resultCode(closing: string, tagged: string = '*'): number {
  const result = closing === '*' ? tagged.trim() : closing;
  const code = RESULTS.indexOf(RESULTS.includes(result) ? result : (standardResult(result) ?? '*'));
  return code < 0 ? OTHER_RESULT : code;
}

/** 20150307, or 20150000 for some day of that year. */
export type Day = number;

const YEAR_FIRST = /^\s*(\d{4})(?:[-./ ]+(\d\d?)(?:[-./ ]+(\d\d?))?|(\d\d)(\d\d))?(?!\d)/;
/** Of `01/02/2024`, only the year is certain. */
const YEAR_ELSEWHERE = /(?<!\d)\d{4}(?!\d)/;

export function dayOf(year: number, month: number, day: number): Day {
  return year * 10_000 + month * 100 + day;
}

export function yearOf(day: Day): number {
  return Math.floor(day / 10_000);
}

function onlyReadingOf(date: string): string {
  const days = daysMeantBy(date);
  return days?.length === 1 ? days[0] : '';
}

export function readDay(text: string): Day {
  const parts = YEAR_FIRST.exec(text) ?? YEAR_FIRST.exec(onlyReadingOf(text));
  if (!parts) return dayOf(Number(YEAR_ELSEWHERE.exec(text)?.[0] ?? 0), 0, 0);
  const year = Number(parts[1]);
  const month = Number(parts[2] ?? parts[4] ?? 0);
  const day = Number(parts[3] ?? parts[5] ?? 0);
  if (year === 0 || month < 1 || month > 12) return dayOf(year, 0, 0);
  return dayOf(year, month, day > 31 ? 0 : day);
}

/** Something is written, such as `27/03/21`, but no date can be made of it. */
export function isUnreadableDate(text: string): boolean {
  return !isUnknown(text) && readDay(text) === 0 && !/^\s*(?:[\d?]{3}\?|0000)(?!\d)/.test(text);
}

export function firstPossibleDay(day: Day): Day {
  return day % 10_000 === 0 ? day + 101 : day % 100 === 0 ? day + 1 : day;
}

export function lastPossibleDay(day: Day): Day {
  return day % 10_000 === 0 ? day + 1231 : day % 100 === 0 ? day + 31 : day;
}

/** As much as is known: `2015.03`. */
export function writeDay(day: Day): string {
  const parts = [yearOf(day), Math.floor(day / 100) % 100, day % 100];
  return parts.flatMap((part) => (part === 0 ? [] : String(part).padStart(2, '0'))).join('.');
}

const LARGEST_RATING_KEPT = 9999;

export function readRating(text: string): number {
  const rating = ratingIn(text) ?? 0;
  return rating > LARGEST_RATING_KEPT ? 0 : rating;
}

const ECO_LETTERS = 'ABCDE';

/** From 1 for A00 to 500 for E99. Whatever follows the code, as in `B90a`, is passed over. */
export function readEco(text: string): number {
  const parts = /^\s*([A-E])(\d\d)/i.exec(text);
  return parts ? 1 + 100 * ECO_LETTERS.indexOf(parts[1].toUpperCase()) + Number(parts[2]) : 0;
}

export function writeEco(eco: number): string {
  return eco === 0 ? '' : ECO_LETTERS[Math.floor((eco - 1) / 100)] + String((eco - 1) % 100).padStart(2, '0');
}
