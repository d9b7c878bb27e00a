// What can be done to the move on show. The menu lists these, and each has its key.
import { t } from '@vscode/l10n';
import type { ChessAction } from '../../../../../core/chess/steps/language';
import type { Annotations, ChessScene } from '../../../../../core/chess/steps/scene';
import type { FrameOf } from '../../../../../core/language/frame';
import type { Player } from '../../../player';
import type { MoveListState } from './listState';

export interface MoveCommand {
  readonly label: string;
  /** As `KeyboardEvent.key` names it, and whether with Shift. */
  readonly key?: string;
  readonly withShift?: boolean;
  /** Whether the menu lists it. Its key always runs it, and is told the reason if it cannot be done. */
  isOffered(frame: FrameOf<ChessScene>, annotations?: Annotations): boolean;
  isChecked?(annotations?: Annotations): boolean;
  run(): unknown;
}

export function moveCommands(
  player: Player,
  list: MoveListState,
  comment: (isBefore: boolean) => void,
): MoveCommand[] {
  const act = (action: ChessAction) => (): void => player.actWhenSettled(action);
  const isPgn = (_: unknown, annotations?: Annotations): boolean => annotations !== undefined;
  const isInVariation = (_: unknown, annotations?: Annotations): boolean => annotations?.inVariation === true;
  return [
    { label: t('Comment'), key: 'c', isOffered: () => true, run: () => comment(false) },
    {
      label: t('Comment before the move'),
      key: 'c',
      withShift: true,
      isOffered: (_, annotations) => annotations?.opensVariation === true,
      run: () => comment(true),
    },
    {
      label: t('Diagram here'),
      key: 'd',
      isOffered: isPgn,
      isChecked: (annotations) => annotations?.hasDiagramMark === true,
      run: act({ kind: 'diagramMark' }),
    },
    {
      label: t('Promote variation'),
      key: 'u',
      isOffered: isInVariation,
      run: act({ kind: 'promoteVariation' }),
    },
    {
      label: t('Make main line'),
      key: 'u',
      withShift: true,
      isOffered: isInVariation,
      run: act({ kind: 'makeMainLine' }),
    },
    {
      label: t('Delete from here'),
      key: 'Delete',
      isOffered: ({ index }) => index > 0,
      run: act({ kind: 'deleteFromHere' }),
    },
    { label: t('Delete variation'), isOffered: isInVariation, run: act({ kind: 'deleteVariation' }) },
    {
      label: t('Copy the line as PGN'),
      key: 'y',
      isOffered: ({ lastIndex }) => lastIndex > 0,
      run: () => player.whenSettled(() => void player.host.runCommand({ name: 'copyLine' })),
    },
    ...foldCommands(player, list),
  ];
}

export function foldCommands(player: Player, list: MoveListState): MoveCommand[] {
  const foldVariation = (): void => {
    const variation = list.variationAtMark();
    if (variation !== undefined) list.toggleFold(variation);
  };
  return [
    {
      label: t('Fold or open this variation'),
      key: 'v',
      isOffered: () => list.variationAtMark() !== undefined,
      run: () => player.whenSettled(foldVariation),
    },
    {
      label: t('Fold all variations'),
      key: 'v',
      withShift: true,
      isOffered: () => list.list?.hasVariations === true,
      isChecked: () => list.folds.areAllFolded,
      run: () => list.toggleAllFolds(),
    },
  ];
}
