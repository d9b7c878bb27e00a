// The puzzles of an open document.
import { treesOf } from '../../../core/chess/convert/trees';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { isPuzzle, puzzleCard } from '../../../core/training/puzzles';
import type { Card } from '../../../core/training/selection';
import type { Work } from '../../../core/work/work';
import type { GameDocument } from '../../../workspace/documents/document';
import { uriName } from '../../../workspace/snapshot/uris';
import type { Material } from './material';

export function* puzzleMaterial({ uri, sections, language }: GameDocument): Work<Material | Refusal> {
  const name = uriName(uri);
  const cards = new Map<string, Card>();
  const leftOut: { readonly line: number; readonly cause: string }[] = [];
  for (const section of language === pgnLanguage ? sections : []) {
    for (const { tree, faults } of treesOf(pgnLanguage, section.text, {})) {
      const fault = faults.at(0);
      const card = tree && isPuzzle(tree) ? puzzleCard(tree) : undefined;
      if (card) {
        // The log could not tell the two apart.
        const key = `${card.position} ${card.moves[0]}`;
        if (!cards.has(key)) cards.set(key, card);
      } else if (tree ? isPuzzle(tree) : fault) {
        const line = section.positionAt(fault?.start ?? section.text.search(/\S/)).line + 1;
        leftOut.push({ line, cause: fault?.message ?? t('no solution is given') });
      }
      yield;
    }
  }
  const notes = leftOut
    .slice(0, 1)
    .map(({ line, cause }) => t('Left out: {0}. The first is at line {1}: {2}', leftOut.length, line, cause));
  if (cards.size > 0) return { title: t('Puzzles: {0}', name), cards: [...cards.values()], notes };
  return {
    refusal: [
      t('{0} has no puzzle: a game with a FEN tag, and its solution as the moves.', name),
      ...notes,
    ].join(' '),
  };
}
