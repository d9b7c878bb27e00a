import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Refusal } from '../../../core/language/contract';
import type { Coverage } from '../../../server/src/protocol/database';
import type { CommonHost } from '../../messages';
import { Button } from '../buttons';

export function numeral(number: number): string {
  return number.toLocaleString(document.documentElement.lang || undefined);
}

export function gameCount(games: number): string {
  return games === 1 ? t('1 game') : t('{0} games', numeral(games));
}

/** Says what an answer leaves out, or why there is none. */
export function CoverageNote({
  host,
  answer,
}: {
  host: CommonHost;
  answer?: { coverage: Coverage } | Refusal;
}): VNode {
  const { games, indexing, remarks = [] } = answer && 'coverage' in answer ? answer.coverage : {};
  const isEmpty = games === 0 && !indexing;
  const none = t(
    'No games were found in the workspace. Add PGN files, or set {0}.',
    'scoresheet.database.paths',
  );
  return (
    <div role="status">
      <p class="notice">{answer && 'refusal' in answer && answer.refusal}</p>
      {indexing && (
        <p class="indexing">
          <span>
            {indexing.isStopped
              ? t('Partial: indexing stopped at {0}%', indexing.percent)
              : t('Partial: indexing, {0}%', indexing.percent)}
          </span>
          <Button
            onPress={() => host.ask({ method: 'scoresheet/indexing', params: { isOn: indexing.isStopped } })}
          >
            {indexing.isStopped ? t('Resume') : t('Stop')}
          </Button>
        </p>
      )}
      <p class="remarks">{[...(isEmpty ? [none] : []), ...remarks].join('\n')}</p>
      {isEmpty && (
        <p class="offers">
          <Button onPress={() => host.runCommand({ name: 'fetchGames' })}>{t('Fetch my games')}</Button>
          <Button onPress={() => host.runCommand({ name: 'fetchGames', argument: 'masters' })}>
            {t('Fetch master games')}
          </Button>
        </p>
      )}
    </div>
  );
}
