// Filters that test each game by a column of its table.
import { standardResult } from '../../chess/pgn/syntax/results';
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import { SPEEDS, speedsOf } from '../speed';
import { RESULTS, readEco } from '../tagValues';
import type { Clause, Filter } from './types';

export function readResultFilter({ text }: Filter): Clause | string {
  const code = RESULTS.indexOf(standardResult(text.trim()) ?? '');
  if (code < 0) return t('{0} is no result: write 1-0, 0-1, 1/2-1/2 or *', quoted(text));
  return {
    condition:
      ({ columns: { result } }) =>
      (game) =>
        result[game] === code,
  };
}

export function readEcoRange({ text }: Filter): Clause | string {
  const [, from, to = from] = /^([A-E]\d{0,2})(?:\s*[-–]\s*([A-E]\d{0,2}))?$/i.exec(text.trim()) ?? [];
  const [first, last] = from ? [readEco(from.padEnd(3, '0')), readEco(to.padEnd(3, '9'))] : [1, 0];
  if (first > last) return t('{0} is no opening code or range: write B, B90 or B90-B99', quoted(text));
  return {
    condition:
      ({ columns: { eco } }) =>
      (game) =>
        eco[game] >= first && eco[game] <= last,
  };
}

export function readLeastRating({ text }: Filter): Clause | string {
  if (!/^\d{1,4}$/.test(text.trim())) return t('{0} is no rating: write a number like 2600', quoted(text));
  const least = Number(text);
  return {
    condition:
      ({ columns: { whiteRating, blackRating } }) =>
      (game) =>
        whiteRating[game] >= least && blackRating[game] >= least,
  };
}

export function readSpeeds({ text }: Filter): Clause | string {
  const words = text.split('|').map((word) => word.trim());
  const wrong = words.find((word) => !SPEEDS.some((speed) => speed === word.toLowerCase()));
  if (wrong !== undefined) return t('{0} is no speed: write one of {1}', quoted(wrong), SPEEDS.join(', '));
  const wanted = new Set<string | undefined>(words.map((word) => word.toLowerCase()));
  return {
    condition(table) {
      const speedOf = speedsOf(table);
      return (game) => wanted.has(speedOf(game));
    },
  };
}
