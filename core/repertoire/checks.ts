// What is found by setting a repertoire's chapters against each other: conflicts and transpositions.
import type { Move } from '../chess/rules/move';
import type { Severity } from '../language/contract';
import type { FindingSeverity } from '../language/problems';
import { t } from '../text/l10n';
import { ROOT, type Chapter } from './chapter';
import type { ChapterPlace } from './places';
import { goesOn, movesFrom, type Repertoire } from './repertoire';

/** The most conflicting moves that one message lists. */
const MOST_ALTERNATIVES = 4;

/** A fix: a move to be written after each of some places. */
export interface MoveAddition {
  readonly title: string;
  readonly move: Move;
  readonly places: readonly ChapterPlace[];
}

export interface Details {
  readonly message: string;
  readonly related: readonly { readonly place: ChapterPlace; readonly message: string }[];
  readonly additions: readonly MoveAddition[];
}

/** Its details are made on demand, since most findings are in a file that is not open. */
export interface RepertoireFinding<Level extends FindingSeverity = FindingSeverity> {
  readonly code: string;
  readonly severity: Level;
  details(): Details;
}

export interface ChapterFinding<
  Level extends FindingSeverity = FindingSeverity,
> extends RepertoireFinding<Level> {
  readonly place: ChapterPlace;
}

function moveAt({ chapter, node }: ChapterPlace): Move {
  return chapter.moveOf(node);
}

function sharesNone(a: readonly Move[], b: readonly Move[]): boolean {
  for (let at = 0; at < a.length; at++) if (b.includes(a[at])) return false;
  return true;
}

interface PreparedMoves {
  readonly place: ChapterPlace;
  readonly moves: readonly Move[];
}

/** The first place of each move of some choices. */
function firstOfEachMove(
  choices: readonly PreparedMoves[],
  most: number,
): { choice: PreparedMoves; place: ChapterPlace }[] {
  const seen: Move[] = [];
  const found: { choice: PreparedMoves; place: ChapterPlace }[] = [];
  for (const choice of choices) {
    const { chapter, node } = choice.place;
    for (const move of choice.moves) {
      if (seen.includes(move)) continue;
      seen.push(move);
      if (found.push({ choice, place: { chapter, node: chapter.childWith(node, move) } }) === most)
        return found;
    }
  }
  return found;
}

/**
 * The fix that adds a move to every disputed place that lacks it. They then all share a move, which ends the conflict.
 */
function keepingBoth(
  own: PreparedMoves,
  move: Move,
  name: string,
  disputed: readonly PreparedMoves[],
): MoveAddition {
  const places = disputed.filter(({ moves }) => !moves.includes(move)).map(({ place }) => place);
  const title =
    places.length === 1
      ? t('Keep both: add {0} here', name)
      : t('Keep both: add {0} in the {1} places that lack it', name, places.length);
  return { title, move, places: [own.place, ...places.filter((each) => each !== own.place)] };
}

/** A class, since a getter in an object literal is slow to make, and a keystroke may make a thousand. */
class ConflictDetails implements Details {
  readonly message: string;
  readonly related: Details['related'];
  private readonly names: readonly string[];

  /** `disputed` are all the choices of the position that share no move with some other. */
  constructor(
    private readonly own: PreparedMoves,
    move: Move,
    private readonly disputed: readonly PreparedMoves[],
  ) {
    const others = disputed.filter(({ moves }) => sharesNone(moves, own.moves));
    const alternatives = firstOfEachMove(others, MOST_ALTERNATIVES).map(({ place }) => place);
    const [name, ...names] = own.place.chapter.namesAfter(own.place.node, [
      move,
      ...alternatives.map(moveAt),
    ]);
    this.names = names;
    this.message = t(
      'The repertoire plays {0} here, but {1} elsewhere in the same position',
      name,
      names.join(', '),
    );
    this.related = alternatives.map((place, at) => ({
      place,
      message: t('{0} is prepared here', names[at]),
    }));
  }

  get additions(): MoveAddition[] {
    const { own, names, disputed } = this;
    return this.related.map(({ place }, at) => keepingBoth(own, moveAt(place), names[at], disputed));
  }
}

function conflictsAmong(places: readonly ChapterPlace[]): ChapterFinding<Severity>[] {
  const firstMove = ({ chapter, node }: ChapterPlace): Move => chapter.moveOf(chapter.firstChildOf(node));
  if (places.every((place) => firstMove(place) === firstMove(places[0]))) return [];
  const choices = places.map((place) => ({ place, moves: movesFrom(place) }));
  // Thousands of chapters make only a few different choices.
  const different = [...new Map(choices.map(({ moves }) => [moves.join(), moves])).values()];
  const disputed = choices.filter(({ moves }) => different.some((other) => sharesNone(moves, other)));
  return firstOfEachMove(disputed, Infinity).map(({ choice, place }) => ({
    place,
    code: 'repertoire-conflict',
    severity: 'warning',
    details: () => new ConflictDetails(choice, moveAt(place), disputed),
  }));
}

function leadsTo(earlier: ChapterPlace, { chapter, node }: ChapterPlace): boolean {
  if (earlier.chapter !== chapter) return false;
  let at = node;
  while (at > earlier.node) at = chapter.parentOf(at);
  return at === earlier.node;
}

/**
 * For a line that ends, the next move in another line that reaches the same position. Earlier places of the same line
 * do not count.
 */
export function continuationOf(end: ChapterPlace, places: readonly ChapterPlace[]): ChapterPlace | undefined {
  const other =
    end.chapter.endsItsLine(end.node) && places.find((each) => goesOn(each) && !leadsTo(each, end));
  return other ? { chapter: other.chapter, node: other.chapter.firstChildOf(other.node) } : undefined;
}

export function nameOfMove({ chapter, node }: ChapterPlace): string {
  return node === ROOT ? t('Start') : chapter.namesAfter(chapter.parentOf(node), [chapter.moveOf(node)])[0];
}

function transpositionAmong(places: readonly ChapterPlace[]): ChapterFinding<Severity> | undefined {
  for (const place of places) {
    const continuation = continuationOf(place, places);
    if (!continuation) continue;
    const details = (): Details => {
      const name = nameOfMove(continuation);
      return {
        message: t('This line goes on elsewhere, with {0}', name),
        related: [{ place: continuation, message: t('{0} is prepared here', name) }],
        additions: [],
      };
    };
    return { place, code: 'transposition', severity: 'hint', details };
  }
  return undefined;
}

/**
 * The conflicts and transpositions, each reported at its first place in chapter order. `within` limits them to some
 * chapters.
 */
export function findingsOf(
  repertoire: Repertoire,
  within?: ReadonlySet<Chapter>,
): ChapterFinding<Severity>[] {
  const findings: ChapterFinding<Severity>[] = [];
  for (const key of repertoire.places.contested(within)) {
    const places = repertoire.places.placesOf(key);
    const continued = places.filter(goesOn);
    const { chapter, node } = places[0];
    if (continued.length > 1 && chapter.isOwnTurnAfter(node)) findings.push(...conflictsAmong(continued));
    const mayTranspose = continued.length > 0 && continued.length < places.length;
    const transposition = mayTranspose && transpositionAmong(places);
    if (transposition) findings.push(transposition);
  }
  return within ? findings.filter(({ place }) => within.has(place.chapter)) : findings;
}
