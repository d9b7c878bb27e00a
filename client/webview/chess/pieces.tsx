import { t } from '@vscode/l10n';
import type { VNode } from 'preact';

/** For a FEN letter. */
export function pieceName(letter: string): string {
  const names = [
    [
      t('white pawn'),
      t('white knight'),
      t('white bishop'),
      t('white rook'),
      t('white queen'),
      t('white king'),
    ],
    [
      t('black pawn'),
      t('black knight'),
      t('black bishop'),
      t('black rook'),
      t('black queen'),
      t('black king'),
    ],
  ];
  return names.flat()['PNBRQKpnbrqk'.indexOf(letter)];
}

export function PiecePicture({ letter }: { letter: string }): VNode {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <use href={`#${letter < 'a' ? 'w' : 'b'}${letter.toLowerCase()}`} />
    </svg>
  );
}
