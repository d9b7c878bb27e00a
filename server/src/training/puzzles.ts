// The puzzles of an open document, and whether there are others.
import { treesOf } from '../../../core/chess/convert/trees';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { cardKey, isPuzzle, puzzleCard } from '../../../core/training/puzzles';
import type { Card } from '../../../core/training/selection';
import type { Work } from '../../../core/work/work';
import type { GameDocument } from '../../../workspace/documents/document';
import { uriName } from '../../../workspace/snapshot/uris';
import { indexedFileAt } from '../database/oneFile';
import type { Context } from '../lsp/server';
import type { OpenList, TrainingChoice } from '../protocol/training';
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
        if (!cards.has(cardKey(card))) cards.set(cardKey(card), card);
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

function openFileChoice(uri: string, subject: TrainingChoice['subject']): TrainingChoice {
  return { label: uriName(uri), description: t('the open file'), group: '', subject };
}

/** The open list, or the open document if it has a FEN tag. And a search, unless that document is all there is. */
export async function puzzleChoices(
  document: GameDocument | undefined,
  list: OpenList | undefined,
  context: Context,
): Promise<TrainingChoice[]> {
  const search: TrainingChoice = {
    label: t('Search all puzzles…'),
    description: t('by theme and rating'),
    group: '',
    subject: { job: 'solve', search: '', isShort: true },
  };
  const { snapshot } = await context.database('brief');
  // The workspace's listing passes over a table that has no puzzles.
  if (list && (!list.isInWorkspace || indexedFileAt(list.uri, context)))
    return [openFileChoice(list.uri, { job: 'solve', search: '', file: list.uri }), search];
  const hasLists = snapshot.files.some(({ isPositionList }) => isPositionList);
  if (document?.language !== pgnLanguage || !document.sections.some(({ text }) => /\[\s*FEN\b/i.test(text)))
    return [search];
  const { uri } = document;
  const own = openFileChoice(uri, { job: 'solve', uri });
  return hasLists ? [own, search] : [own];
}
