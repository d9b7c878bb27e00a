// What each NAG means, in words.
import { t } from '../../text/l10n';
import { sideName } from '../rules/names';
import { BLACK, WHITE } from '../rules/piece';
import type { Sign } from '../steps/scene';
import { FIRST_SIDED_NAG, LAST_SIDED_NAG, symbolOf } from './signs';

function generalMeanings(): Readonly<Record<number, string>> {
  return {
    0: t('no annotation'),
    1: t('good move'),
    2: t('mistake'),
    3: t('brilliant move'),
    4: t('blunder'),
    5: t('interesting move'),
    6: t('dubious move'),
    7: t('forced move'),
    8: t('the only move'),
    9: t('the worst move'),
    10: t('equal position'),
    11: t('equal and quiet'),
    12: t('equal and lively'),
    13: t('unclear position'),
    140: t('with the idea'),
    141: t('aimed against'),
    142: t('better is'),
    143: t('worse is'),
    144: t('as good is'),
    145: t("editor's remark"),
    146: t('novelty'),
    201: t('diagram'),
    220: t('diagram'),
    221: t('diagram'),
  };
}

/**
 * From $14 to $139 the NAGs come in pairs, White's then Black's. Each meaning holds from its NAG up to the next entry.
 */
function sidedMeanings(side: string): (readonly [number, string])[] {
  return [
    [14, t('{0} is slightly better', side)],
    [16, t('{0} is clearly better', side)],
    [18, t('{0} is winning', side)],
    [22, t('{0} is in zugzwang', side)],
    [24, t('{0} has more space', side)],
    [30, t('{0} is ahead in development', side)],
    [36, t('{0} has the initiative', side)],
    [40, t('{0} has the attack', side)],
    [42, t('{0} has too little for the material', side)],
    [44, t('{0} has compensation for the material', side)],
    [48, t('{0} controls the centre', side)],
    [54, t('{0} controls the kingside', side)],
    [60, t('{0} controls the queenside', side)],
    [66, t('{0} has a weak first rank', side)],
    [68, t('{0} has a safe first rank', side)],
    [70, t('{0} has an exposed king', side)],
    [72, t('{0} has a safe king', side)],
    [74, t('{0} has a badly placed king', side)],
    [76, t('{0} has a well placed king', side)],
    [78, t('{0} has weak pawns', side)],
    [82, t('{0} has strong pawns', side)],
    ...[86, 90, 94, 98].flatMap((nag, i) => {
      const role = [t('knight'), t('bishop'), t('rook'), t('queen')][i];
      return [
        [nag, t('{0}: {1} badly placed', side, role)],
        [nag + 2, t('{0}: {1} well placed', side, role)],
      ] as const;
    }),
    [102, t('{0} has badly coordinated pieces', side)],
    [104, t('{0} has well coordinated pieces', side)],
    [106, t('{0} played the opening badly', side)],
    [110, t('{0} played the opening well', side)],
    [114, t('{0} played the middlegame badly', side)],
    [118, t('{0} played the middlegame well', side)],
    [122, t('{0} played the ending badly', side)],
    [126, t('{0} played the ending well', side)],
    [130, t('{0} has counterplay', side)],
    [136, t('{0} is short of time', side)],
  ];
}

function meaningOf(nag: number): string {
  const sided =
    nag >= FIRST_SIDED_NAG && nag <= LAST_SIDED_NAG
      ? sidedMeanings(sideName(nag % 2 === 0 ? WHITE : BLACK))
      : [];
  return (
    sided.findLast(([first]) => first <= nag)?.[1] ?? generalMeanings()[nag] ?? t("a program's own sign")
  );
}

export function signOf(nag: number): Sign {
  return { nag, symbol: symbolOf(nag), meaning: meaningOf(nag) };
}
