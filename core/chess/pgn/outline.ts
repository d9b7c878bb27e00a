// How the editor lists and folds the games of a file.
import type { Fold, Heading } from '../../language/contract';
import { t } from '../../text/l10n';
import { LAST_OPENING_PLY, openingName } from '../steps/openings';
import type { GameEnd, GameStart, GameVisitor, PlayedMove, TagPair } from '../tree/visitor';
import { chapterName, shortTag, title } from './header';
import { visitPgn } from './read/reader';
import { gameTexts } from './syntax/games';
import { standardResult } from './syntax/results';

class HeadingReader implements GameVisitor<Heading> {
  private readonly tags: TagPair[] = [];
  private opening?: string;
  private plies = 0;
  private depth = 0;

  tag(name: string, value: string): void {
    this.tags.push({ name, value });
  }

  start({ position }: GameStart): void {
    this.opening = position && openingName(position);
  }

  move({ after }: PlayedMove): void {
    if (this.depth === 0 && ++this.plies <= LAST_OPENING_PLY)
      this.opening = openingName(after) ?? this.opening;
  }

  enter(): void {
    this.depth++;
  }

  leave(): void {
    this.depth--;
  }

  end({ start, end, result }: GameEnd): Heading {
    const { tags, opening } = this;
    const own = title({ tags });
    const event = shortTag({ tags }, 'Event');
    // The chapters of a lesson share their event.
    const name = (own === event ? chapterName({ tags }) : undefined) ?? own ?? opening ?? t('Game');
    const score = result === '*' ? standardResult(shortTag({ tags }, 'Result') ?? '') : result;
    const details = [score, event, opening].filter((each) => each && each !== '*' && each !== name);
    return { start, end, title: name, detail: details.join(' · ') };
  }
}

export function outline(text: string): Heading[] {
  return [...visitPgn(text, {}, () => new HeadingReader())];
}

export function folds(text: string): Fold[] {
  const found: Fold[] = [];
  for (const game of gameTexts(text)) {
    found.push({ start: game.start, end: game.end, kind: 'region' });
    const openings: number[] = [];
    for (const { kind, start, end } of game.tokens) {
      if (kind === 'comment') found.push({ start, end, kind });
      if (kind === 'open') openings.push(start);
      const opening = kind === 'close' ? openings.pop() : undefined;
      if (opening !== undefined) found.push({ start: opening, end, kind: 'region' });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
