// The user's own games in a text, and where each left a repertoire.
import { startPosition } from '../chess/rules/fen';
import { isUsualStart, positionKey } from '../chess/rules/key';
import { NO_MOVE, type Move } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import { writeNumberedSan } from '../chess/rules/san';
import { findTag } from '../chess/pgn/syntax/tags';
import type { GameStart, GameVisitor, PlayedMove, TagPair } from '../chess/tree/visitor';
import type { AskedName } from '../database/askedName';
import { sidesByFit } from '../database/tagFits';
import type { Span } from '../text/edits';
import { t } from '../text/l10n';
import type { Details, RepertoireFinding } from './checks';
import { departureOf, type Departure } from './departure';
import { goesOn, type Repertoire } from './repertoire';
import { repertoireOf } from './tagged';

export interface OwnGame {
  readonly sides: readonly Colour[];
  /** The main line, and where each of its moves starts and ends. */
  readonly moves: Move[];
  readonly starts: number[];
  readonly ends: number[];
}

export interface GameFinding extends RepertoireFinding {
  readonly span: Span;
}

export function sidesOf(tags: readonly TagPair[], player: AskedName): Colour[] {
  const [white, black] = ['White', 'Black'].map((name) =>
    player.fitOfPlayer(findTag(tags, name)?.value ?? ''),
  );
  return sidesByFit(white, black);
}

/** Gives nothing for someone else's game, a chapter, or a game from a set-up position. */
export class OwnGameReader implements GameVisitor<OwnGame | undefined> {
  private readonly tags: TagPair[] = [];
  private game?: OwnGame;
  private depth = 0;

  constructor(private readonly player: AskedName) {}

  tag(name: string, value: string): void {
    this.tags.push({ name, value });
  }

  start({ position }: GameStart): void {
    const { tags } = this;
    const sides = sidesOf(tags, this.player);
    if (sides.length > 0 && position && isUsualStart(position) && !repertoireOf({ tags }))
      this.game = { sides, moves: [], starts: [], ends: [] };
  }

  move({ move, start, end, isBasicOnly }: PlayedMove): void {
    if (this.depth > 0 || !this.game || isBasicOnly) return;
    this.game.moves.push(move);
    this.game.starts.push(start);
    this.game.ends.push(end);
  }

  enter(): void {
    this.depth++;
  }

  leave(): void {
    this.depth--;
  }

  end(): OwnGame | undefined {
    return this.game;
  }
}

function departureDetails(repertoire: Repertoire, { position, played, by, expected }: Departure): Details {
  const name = (move: Move): string => writeNumberedSan(position, move);
  const key = positionKey(position);
  const place = repertoire.places.firstPlaceOf(key, goesOn) ?? repertoire.places.placesOf(key)[0];
  const prepared = expected.map(name).join(', ');
  const messages = {
    player: t('You left the repertoire here. Prepared: {0}', prepared),
    opponent: t('The opponent left the repertoire here. Prepared for: {0}', prepared),
    end: t('The repertoire ends before this move'),
  };
  const { chapter, node } = place;
  const related = goesOn(place)
    ? {
        place: { chapter, node: chapter.firstChildOf(node) },
        message: t('{0} is prepared here', name(expected[0])),
      }
    : { place, message: t('The line ends here') };
  const addition = { title: t('Add {0} to the repertoire', name(played)), move: played, places: [place] };
  return {
    message: messages[by],
    related: [related],
    additions: position.turn === repertoire.side ? [] : [addition],
  };
}

/**
 * Reports where a game left the repertoire. Of several for the user's side, takes the one that the game follows
 * longest.
 */
export function departureFinding(game: OwnGame, repertoires: readonly Repertoire[]): GameFinding | undefined {
  const start = startPosition();
  const [longest] = repertoires
    .filter((repertoire) => game.sides.includes(repertoire.side))
    .flatMap((repertoire) => {
      const departure = departureOf(repertoire, start, game.moves);
      return departure ? { repertoire, departure } : [];
    })
    .sort((a, b) => b.departure.ply - a.departure.ply);
  if (!longest || longest.departure.played === NO_MOVE) return undefined;
  const { repertoire, departure } = longest;
  return {
    span: { start: game.starts[departure.ply - 1], end: game.ends[departure.ply - 1] },
    code: 'left-repertoire',
    severity: 'information',
    details: () => departureDetails(repertoire, departure),
  };
}
