// Which of FIDE's Laws a game was played under, by its date.
import type { Laws } from '../../rules/automaticDraws';
import type { TagPair } from '../../tree/visitor';
import { findTag } from '../syntax/tags';
import { daysMeantBy } from './dates';

/** A `?` sorts after every digit, so an unknown date counts as later. */
function isPlayedSince(tags: readonly TagPair[], since: string): boolean {
  const day = daysMeantBy(findTag(tags, 'Date')?.value ?? '')?.at(0);
  return day === undefined || day >= since;
}

export function lawsOf(tags: readonly TagPair[]): Laws {
  if (isPlayedSince(tags, '2017.07.01')) return 'current';
  return isPlayedSince(tags, '2014.07.01') ? '2014' : 'before 2014';
}
