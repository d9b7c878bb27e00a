// Dates as people and spreadsheets write them, and as the standard does.

/** Year, month and day, each in full, with `?` for a digit that is not known. */
type DateFields = readonly [string, string, string];

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const YEAR_FIRST = /^([\d?]{4})(?:[-./ ]+([\d?]{1,2})(?:[-./ ]+([\d?]{1,2}))?)?\.?$/;
const PACKED = /^([12]\d{3})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(?:([\d?]{1,2})[-./ ]+)?([\d?]{1,2})[-./ ]+(\d{4})$/;
const DAY = '(\\d\\d?)(?:st|nd|rd|th)?';
const MONTH_IN_WORDS = new RegExp(`^(?:${DAY}[-. ]+)?([a-z]{3,9})[-., ]+(?:${DAY}[, ]+)?(\\d{4})$`, 'i');

function inFull(part: string = '?'): string {
  return /^(?:0+|\?+)$/.test(part) ? '??' : part.padStart(2, '0');
}

function partsOf(year: string, month?: string, day?: string): DateFields {
  return [year === '0000' ? '????' : year, inFull(month), inFull(day)];
}

function readingsOf(written: string): DateFields[] {
  const yearFirst = YEAR_FIRST.exec(written) ?? PACKED.exec(written);
  if (yearFirst) return [partsOf(yearFirst[1], yearFirst[2], yearFirst[3])];
  const yearLast = YEAR_LAST.exec(written);
  if (yearLast) {
    const [, first, second, year] = yearLast;
    return first ? [partsOf(year, second, first), partsOf(year, first, second)] : [partsOf(year, second)];
  }
  const [, dayBefore, word, dayAfter, year] = MONTH_IN_WORDS.exec(written) ?? [];
  const month = word ? MONTHS.findIndex((name) => name.startsWith(word.toLowerCase())) + 1 : 0;
  return month === 0 || (dayBefore && dayAfter) ? [] : [partsOf(year, String(month), dayBefore ?? dayAfter)];
}

/** The days in a month. If the year or month is unknown (NaN), the most that it could have. */
export function daysIn(year: number, month: number): number {
  const lacksLeapDay = year % 4 > 0 || (year % 100 === 0 && year % 400 > 0);
  return month === 2 && lacksLeapDay ? 28 : (DAYS_IN_MONTH[month - 1] ?? 31);
}

/** A part that is not known is NaN, and fails no comparison. */
function exists(parts: DateFields): boolean {
  const [year, month, day] = parts.map(Number);
  return !(month > 12 || day > daysIn(year, month));
}

/** The dates that a text may mean, in the standard form. Empty if no such day exists, undefined if it is not a date. */
export function daysMeantBy(written: string): string[] | undefined {
  const readings = readingsOf(written.trim());
  return readings.length === 0
    ? undefined
    : [...new Set(readings.filter(exists).map((parts) => parts.join('.')))];
}
