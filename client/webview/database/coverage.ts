import { t } from '@vscode/l10n';
import type { Coverage } from '../../../server/src/database/protocol';
import { button, html, setText } from '../dom';

export function numeral(number: number): string {
  return number.toLocaleString(document.documentElement.lang);
}

export function gameCount(games: number): string {
  return games === 1 ? t('1 game') : t('{0} games', numeral(games));
}

/** Says what an answer leaves out, or why there is none. */
export class CoverageNote {
  private isStopped = false;
  private readonly progress = html('span');
  private readonly switch = button('', () => this.turnIndexing(this.isStopped));
  private readonly indexing = html('p', { class: 'indexing', hidden: '' }, this.progress, this.switch);
  private readonly remarks = html('p', { class: 'remarks' });
  private readonly refusal = html('p', { class: 'notice' });
  readonly element: HTMLElement = html('div', { role: 'status' }, this.refusal, this.indexing, this.remarks);

  constructor(private readonly turnIndexing: (isOn: boolean) => void) {}

  show(reply: { readonly coverage: Coverage } | { readonly refusal: string }): void {
    const {
      games,
      indexing,
      remarks = [],
    } = 'coverage' in reply ? reply.coverage : ({} as Partial<Coverage>);
    const none = t(
      'No games were found in the workspace. Add PGN files, or set {0}.',
      'scoresheet.database.paths',
    );
    setText(this.refusal, 'refusal' in reply ? reply.refusal : '');
    setText(this.remarks, [...(games === 0 && !indexing ? [none] : []), ...remarks].join('\n'));
    this.indexing.hidden = !indexing;
    if (!indexing) return;
    const { isStopped, percent } = indexing;
    this.isStopped = isStopped;
    setText(
      this.progress,
      isStopped ? t('Partial: indexing stopped at {0}%', percent) : t('Partial: indexing, {0}%', percent),
    );
    setText(this.switch, isStopped ? t('Resume') : t('Stop'));
  }
}
