// Merges one game that both sides changed.
import { Draft } from '../chess/pgn/edit/draft';
import { MoveNode, type GameTree, type TreeNode } from '../chess/tree/gameTree';
import { notesOf } from '../chess/tree/notes';
import { applyEdits } from '../text/edits';
import { isConflict, mergeUnendedLines, resolved, type Part } from './conflicts';
import { gameConflicts } from './gameConflicts';
import { Referee, type Three } from './lists';
import { mergeMoves } from './mergeMoves';
import { newResults, resultEdits, tagEdits } from './mergeTags';
import { commentsKey } from './notes';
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

/** Our text with their changes written into it. Nothing if that does not read back as the merged tree. */
function mergedBy({ ours, base, theirs }: Versions, referee: Referee): SoundGame | undefined {
  const games = { ours: ours.game, base: base?.game, theirs: theirs.game };
  // A result is that of the line which its side played.
  const isTheirResult = newResults(games, 'theirs').length > 0 && newResults(games, 'ours').length === 0;
  const draft = new Draft(ours.game);
  mergeMoves(
    { ours: draft.tree, base: base?.tree, theirs: theirs.tree },
    isTheirResult ? 'theirs' : 'ours',
    referee,
  );
  const withMoves = soundGame(applyEdits(ours.game.text, scatteredEdits(draft.rewording())).trim());
  if (!withMoves) return undefined;
  const { game } = withMoves;
  const edits = [...tagEdits(game, games, referee), ...resultEdits(game, games, referee)];
  const merged = edits.length > 0 ? soundGame(applyEdits(game.text, edits).trim()) : withMoves;
  return merged && contentOf(merged.tree) === contentOf(draft.tree) ? merged : undefined;
}

/** A game with conflicts is merged twice, once for each side. Where the two differ are the stretches to mark. */
function mergeTrees(versions: Versions): Part[] | undefined {
  const referee = new Referee('ours');
  const forUs = mergedBy(versions, referee);
  if (!forUs || !referee.hasConflict) return forUs && [forUs.game.text];
  const forThem = mergedBy(versions, new Referee('theirs'));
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
