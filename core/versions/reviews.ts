// An engine's review is hundreds of notes that belong together, so it is compared and merged as one thing.
import { Draft } from '../chess/pgn/edit/draft';
import { removeReviews } from '../chess/study/removeReview';
import { RECORD_COMMAND } from '../chess/study/reviewRecord';
import type { TreeNode } from '../chess/tree/gameTree';
import { applyEdits } from '../text/edits';
import { commandsOf, commentsOf } from './notes';
import { scatteredEdits } from './scatteredEdits';
import { soundGame, type SoundGame } from './soundGame';

/** Equal for two games with the same review, and empty for one with none. */
export function reviewKey({ game, tree }: SoundGame): string {
  if (!game.text.includes(`[%${RECORD_COMMAND}`)) return '';
  const nodes: TreeNode[] = [tree];
  for (const { children } of nodes) for (const child of children) nodes.push(child);
  const records = nodes.flatMap((node) => commandsOf(commentsOf(node)).get(RECORD_COMMAND) ?? []);
  return records.sort().join('\n');
}

export function withoutReview(reviewed: SoundGame): SoundGame {
  const draft = new Draft(reviewed.game);
  removeReviews(draft.tree);
  return soundGame(applyEdits(reviewed.game.text, scatteredEdits(draft.rewording())).trim()) ?? reviewed;
}
