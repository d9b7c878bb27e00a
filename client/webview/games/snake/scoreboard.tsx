import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { HighScores } from '../../../../core/games/snake/highScores';
import type { SnakeSoFar } from '../../../../server/src/protocol/snake';
import type { Player } from '../../player';

const SCORES_SHOWN = 5;

/** The high scores, which the terminal shares. */
export class Scoreboard {
  private tables: HighScores['tables'] = [];
  private newest?: { readonly level: number; readonly rank?: number };
  /** They stay, as a damaged file is only reported once. */
  private readonly warnings = new Set<string>();

  constructor(private readonly player: Player) {}

  /** Adds the score of a game that has stopped, if it counts. */
  async refresh(game?: SnakeSoFar): Promise<void> {
    const query = {
      kind: 'highScores',
      stopped: game && { settings: game.settings, moves: game.moves },
    } as const;
    const answer = await this.player.host.ask({ method: 'scoresheet/gameQuery', params: { query } });
    if (answer && 'refusal' in answer) return this.player.showError({ message: answer.refusal });
    if (answer?.kind !== 'highScores') return;
    this.tables = answer.tables;
    this.newest = game && { level: game.settings.level, rank: answer.rank };
    for (const warning of answer.warnings) this.warnings.add(warning);
    this.player.redraw();
  }

  render(): VNode {
    const { tables, newest } = this;
    return (
      <div class="scoreboard">
        {[...this.warnings].map((warning) => (
          <p class="notice">{warning}</p>
        ))}
        <table class="high-scores" hidden={tables.flat().length === 0}>
          <caption>{t('High scores')}</caption>
          {tables.map((scores, index) => (
            <tr hidden={scores.length === 0}>
              <th scope="row">{t('Level {0}', index + 1)}</th>
              {scores.slice(0, SCORES_SHOWN).map(({ score, date }, place) => (
                <td
                  title={date.slice(0, 10)}
                  class={index + 1 === newest?.level && place + 1 === newest.rank ? 'new' : ''}
                >
                  {score}
                </td>
              ))}
            </tr>
          ))}
        </table>
      </div>
    );
  }
}
