import { t } from '../../text/l10n';
import type { Motif } from './explanation';

const NAMES: Readonly<Record<Motif, () => string>> = {
  mate: () => t('mate'),
  backRankMate: () => t('back-rank mate'),
  hangingPiece: () => t('hanging piece'),
  fork: () => t('fork'),
  pin: () => t('pin'),
  skewer: () => t('skewer'),
  discoveredAttack: () => t('discovered attack'),
  trappedPiece: () => t('trapped piece'),
  promotion: () => t('pawn promotion'),
};

export function motifName(motif: Motif): string {
  return NAMES[motif]();
}
