// Merges one game that both sides changed.
import { Draft } from '../chess/pgn/edit/draft';
import { MoveNode, type GameTree, type TreeNode } from '../chess/tree/gameTree';
import { notesOf } from '../chess/tree/notes';
import { applyEdits } from '../text/edits';
import { asOneConflict, isConflict, mergeUnendedLines, resolved, type Part } from './conflicts';
import { gameConflicts } from './gameConflicts';
import { Referee, sideThatHolds, type Side, type Three } from './lists';
import { mergeMoves } from './mergeMoves';
import { newResults, resultEdits, tagEdits, type Games } from './mergeTags';
import { commentsKey } from './notes';
import { followMainLine, isMisplaced } from './resultLine';
import { reviewKey, withoutReview } from './reviews';
import { scatteredEdits } from './scatteredEdits';
import { soundGame, type SoundGame } from './soundGame';

interface Versions {
  readonly ours: SoundGame;
  readonly base?: SoundGame;
  readonly theirs: SoundGame;
}

/** Equal for two trees with the same moves, signs and comments in the same order. */
function contentOf(tree: GameTree): string {
  const nodes: TreeNode[] = [tree];
  for (const { children } of nodes) for (const child of children) nodes.push(child);
  const movePart = (node: TreeNode): string => {
    if (!(node instanceof MoveNode)) return '';
    // A sign before a variation's first move goes after it when that line is promoted.
    const { before, after, late } = notesOf(node);
    const nags = [...before, ...after, ...late].flatMap((note) => (note.kind === 'sign' ? note.nag : []));
    return `${node.move} ${nags.sort().join()}`;
  };
  return nodes.map((node) => `${movePart(node)} ${node.children.length} ${commentsKey(node)}`).join('\n');
}

function gamesOf({ ours, base, theirs }: Versions): Games {
  return { ours: ours.game, base: base?.game, theirs: theirs.game };
}

/** The side that alone gave a result. */
function resultGiver(games: Games): Side | undefined {
  const givers = (['ours', 'theirs'] as const).filter((side) => newResults(games, side).length > 0);
  return givers.length === 1 ? givers[0] : undefined;
}

/** Our text with their changes written into it. Nothing if that does not read back as the merged tree. */
function mergedBy(versions: Versions, referee: Referee, isResultDisputed: boolean): SoundGame | undefined {
  const { ours, base, theirs } = versions;
  const games = { ...gamesOf(versions), resultSide: isResultDisputed ? referee.settle() : undefined };
  const giver = resultGiver(games);
  const draft = new Draft(ours.game);
  mergeMoves({ ours: draft.tree, base: base?.tree, theirs: theirs.tree }, giver ?? 'ours', referee);
  if (giver && games.resultSide === giver) followMainLine(draft.tree, versions[giver].tree);
  const withMoves = soundGame(applyEdits(ours.game.text, scatteredEdits(draft.rewording())).trim());
  if (!withMoves) return undefined;
  const { game } = withMoves;
  const edits = [...tagEdits(game, games, referee), ...resultEdits(game, games, referee)];
  const merged = edits.length > 0 ? soundGame(applyEdits(game.text, edits).trim()) : withMoves;
  return merged && contentOf(merged.tree) === contentOf(draft.tree) ? merged : undefined;
}

function misplacesResult(versions: Versions, merged: SoundGame): boolean {
  const games = gamesOf(versions);
  const giver = resultGiver(games);
  return !!giver && isMisplaced(newResults(games, giver), merged, versions[giver], versions.base);
}

/** The game with every conflict settled for the referee's side. */
function settledBy(versions: Versions, referee: Referee): SoundGame | undefined {
  const merged = mergedBy(versions, referee, false);
  return merged && misplacesResult(versions, merged) ? mergedBy(versions, referee, true) : merged;
}

/** Two new reviews are one conflict. Each side of it has one review, and all that the two authors wrote. */
function mergeReviewed({ ours, base, theirs }: Versions): Part[] | undefined {
  const bare = {
    ours: withoutReview(ours),
    base: base && withoutReview(base),
    theirs: withoutReview(theirs),
  };
  const forUs = settledBy({ ...bare, ours }, new Referee('ours'));
  const forThem = settledBy({ ...bare, theirs }, new Referee('theirs'));
  return forUs && forThem && asOneConflict(gameConflicts(forUs, forThem));
}

/** A game with conflicts is merged twice, once for each side. Where the two differ are the stretches to mark. */
function mergeTrees(versions: Versions): Part[] | undefined {
  const { ours, base, theirs } = versions;
  const reviews = { ours: reviewKey(ours), base: base ? reviewKey(base) : '', theirs: reviewKey(theirs) };
  if (!sideThatHolds(reviews)) return mergeReviewed(versions);
  const referee = new Referee('ours');
  const forUs = settledBy(versions, referee);
  if (!forUs || !referee.hasConflict) return forUs && [forUs.game.text];
  const forThem = settledBy(versions, new Referee('theirs'));
  return forThem && gameConflicts(forUs, forThem);
}

/** `base` is empty for a game that both sides added. */
export function mergeGame(texts: Three<string>, lineBreak: string): Part[] {
  const [ours, base, theirs] = [texts.ours, texts.base, texts.theirs].map(soundGame);
  if (!ours || !theirs) return mergeUnendedLines(texts, lineBreak);
  const { fen } = ours.tree;
  const hasOneStart = theirs.tree.fen === fen && (texts.base === '' || base?.tree.fen === fen);
  const merged = hasOneStart ? mergeTrees({ ours, base, theirs }) : undefined;
  if (merged) return merged;
  // Both sides are valid games, so the lines of text must not be merged into one that is not.
  const lines = mergeUnendedLines(texts, lineBreak);
  const [forUs, forThem] = [resolved(lines, 'ours'), resolved(lines, 'theirs')].map((text) =>
    soundGame(text.trim()),
  );
  if (!forUs || !forThem) return gameConflicts(ours, theirs);
  return lines.some(isConflict) ? gameConflicts(forUs, forThem) : lines;
}
