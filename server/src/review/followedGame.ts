// Follows one game of a document while the text changes, and is never misled to another.
import type { ChessStep } from '../../../core/chess/steps/step';
import { MOST_REVIEWED } from '../../../core/chess/study/visits';
import type { Game } from '../../../core/language/contract';
import { memo } from '../../../core/work/memo';
import { Difference } from '../../../workspace/documents/difference';
import type { GameDocument } from '../../../workspace/documents/document';
import { differenceOf } from '../../../workspace/documents/perSection';
import type { Section } from '../../../workspace/documents/section';
import type { SectionContent } from '../../../workspace/documents/sectionContent';

/** A game's text, cut out without playing its moves. */
export interface GameInSection {
  readonly content: SectionContent;
  readonly offset: number;
  readonly text: string;
}

/** What tells a game from others, whatever its layout, comments and variations. */
interface GameIdentity {
  readonly tags: string;
  readonly moves: string;
}

export interface FollowedGame {
  /** Nothing while the game is out of the text, as between a deletion and its undo. */
  readonly game?: GameInSection;
  readonly lastText: string;
  readonly lastIdentity: GameIdentity;
  readonly firstIdentity: GameIdentity;
}

/** How far from its old place a changed game is looked for, in games. Each costs a replay. */
const REACH = 4;

export const gamesIn = memo((content: SectionContent): GameInSection[] => {
  const starts = content.language.splitter?.gameStarts(content.text) ?? [0];
  return starts.map((offset, i) => ({
    content,
    offset,
    text: content.text.slice(offset, starts.at(i + 1)).trim(),
  }));
});

export function gameOf({ content, offset }: GameInSection): Game<ChessStep> | undefined {
  return content.chess?.games.findLast(({ span }) => span.start <= offset);
}

export function gameAtOffset({ content }: Section, offset: number): GameInSection | undefined {
  const games = gamesIn(content);
  return games.findLast((game) => game.offset <= offset) ?? games.at(0);
}

/** All that stands above its first move, without white space. */
export function tagsOf(game: GameInSection): string {
  return game.content.text.slice(game.offset, gameOf(game)?.start.span.end).replace(/\s/g, '');
}

function identityOf(game: GameInSection): GameIdentity {
  return { tags: tagsOf(game), moves: String(gameOf(game)?.start.seek(MOST_REVIEWED).movesSince(0) ?? '') };
}

export function startFollowing(game: GameInSection): FollowedGame {
  const identity = identityOf(game);
  return { game, lastText: game.text, lastIdentity: identity, firstIdentity: identity };
}

export function followEdit(followed: FollowedGame, before: GameDocument, after: GameDocument): FollowedGame {
  const game = successor(followed, before, after);
  if (!game || game.text === followed.lastText) return { ...followed, game };
  return { ...followed, game, lastText: game.text, lastIdentity: identityOf(game) };
}

/** Sections are compared by text, since a document may give one's content to another with the same text. */
function successor(
  followed: FollowedGame,
  before: GameDocument,
  after: GameDocument,
): GameInSection | undefined {
  const { game } = followed;
  if (!after.language.splitter) return gamesIn(after.sections[0].content)[0];
  const sections = differenceOf(before.sections, after.sections);
  const index =
    game && sections.indexAfter(before.sections.findIndex(({ content }) => content === game.content));
  if (game && index !== undefined) return gameAtOffset(after.sections[index], game.offset);
  const gone = sections.gone.flatMap(({ content }) => gamesIn(content));
  const come = sections.come.flatMap(({ content }) => gamesIn(content));
  const games = new Difference(gone, come);
  if (!game) return returned(followed, games.come);
  const unchanged = games.indexAfter(gone.indexOf(game));
  return unchanged === undefined ? edited(followed, games.gone.indexOf(game), games) : come[unchanged];
}

/** One edit changes a game's tags or its moves. Text that differs in both is another game. */
function edited(
  { lastIdentity, lastText }: FollowedGame,
  place: number,
  { gone, come }: Difference<GameInSection>,
): GameInSection | undefined {
  const { tags, moves } = lastIdentity;
  // With games added or removed, only the first one's place is sure.
  const inPlace = gone.length === come.length || place === 0 ? come.slice(place, place + 1) : [];
  const near = [...inPlace, ...come.slice(Math.max(0, place - REACH), place + REACH)];
  const hasMoves = (game: GameInSection): boolean => moves !== '' && identityOf(game).moves === moves;
  const hasTags = (game: GameInSection): boolean => identityOf(game).tags === tags;
  return (
    [...inPlace, ...come].find(({ text }) => text === lastText) ??
    near.find((game) => hasTags(game) && hasMoves(game)) ??
    near.find(hasMoves) ??
    inPlace.find(hasTags)
  );
}

function returned(
  { firstIdentity, lastIdentity, lastText }: FollowedGame,
  come: readonly GameInSection[],
): GameInSection | undefined {
  const isKnown = ({ tags, moves }: GameIdentity): boolean =>
    [firstIdentity, lastIdentity].some((known) => known.tags === tags && known.moves === moves);
  return (
    come.find(({ text }) => text === lastText) ??
    come.slice(0, REACH).find((game) => isKnown(identityOf(game)))
  );
}
