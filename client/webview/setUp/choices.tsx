// All that a FEN says besides the pieces.
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import type { CastlingRight } from '../../../core/chess/rules/arranging';
import type { SetUpChoices } from '../../../core/chess/steps/setUpFrame';
import type { StartChange } from '../../../core/chess/steps/writtenStart';
import { Button } from '../buttons';

/** The change is worked out from the choices as they are when its turn comes, so that quick presses add up. */
export type ChangeStart = (change: (choices?: SetUpChoices) => StartChange) => void;

interface ChoicesProps {
  /** None if the FEN cannot be read. The controls then stay in place, greyed out. */
  readonly choices?: SetUpChoices;
  readonly change: ChangeStart;
  readonly fenField: VNode;
}

function Group({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="choice" role="group" aria-label={label}>
      <span class="quiet" aria-hidden="true">
        {label}
      </span>
      <div>{children}</div>
    </div>
  );
}

export function StartChoices({ choices, change, fenField }: ChoicesProps): VNode {
  const side = (turn: 'w' | 'b', label: string, face: string): VNode => (
    <Button
      label={label}
      aria-pressed={turn === choices?.turn}
      aria-disabled={!choices}
      onPress={() => change(() => ({ turn }))}
    >
      {face}
    </Button>
  );
  const right = (castling: CastlingRight, label: string): VNode => (
    <Button
      label={label}
      aria-pressed={choices?.castling.includes(castling) ?? false}
      aria-disabled={!choices?.castlingChoices.includes(castling)}
      onPress={() => change((now) => ({ castling, isAllowed: !now?.castling.includes(castling) }))}
    >
      {castling.toLowerCase() === 'k' ? 'O-O' : 'O-O-O'}
    </Button>
  );
  const setEnPassant = (enPassant: string): void => change(() => ({ enPassant }));
  return (
    <div class="choices">
      <Group label={t('To move (T)')}>
        {side('w', t('White to move'), t('White'))}
        {side('b', t('Black to move'), t('Black'))}
      </Group>
      <Group label={t('En passant')}>
        <select
          aria-label={t('En passant')}
          value={choices?.enPassant ?? ''}
          onChange={({ currentTarget }) => setEnPassant(currentTarget.value)}
        >
          <option value="">{t('None')}</option>
          {choices?.enPassantChoices.map((square) => (
            <option value={square}>{square}</option>
          ))}
        </select>
      </Group>
      <Group label={t('White castles')}>
        {right('K', t('White may castle kingside'))}
        {right('Q', t('White may castle queenside'))}
      </Group>
      <Group label={t('Black castles')}>
        {right('k', t('Black may castle kingside'))}
        {right('q', t('Black may castle queenside'))}
      </Group>
      {(!choices || choices.chess960 !== undefined) && (
        <Group key="variant" label={t('Variant')}>
          <Button
            aria-pressed={choices?.chess960 ?? false}
            aria-disabled={!choices}
            onPress={() => change((now) => ({ chess960: !now?.chess960 }))}
          >
            Chess960
          </Button>
        </Group>
      )}
      <Group key="fen" label={t('FEN')}>
        {fenField}
      </Group>
    </div>
  );
}
