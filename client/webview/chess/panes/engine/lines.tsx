// The Engine tab: its switches and the engine's lines.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ChessScene } from '../../../../../core/chess/steps/scene';
import { Button } from '../../../buttons';
import type { PaneProps } from '../../pane';
import type { Analysis } from './analysis';

const LINE_COUNTS = [1, 2, 3, 4, 5];

interface LinesProps extends PaneProps {
  readonly analysis: Analysis;
}

export function progressOf(analysis: Analysis, scene: ChessScene): string {
  const result = analysis.resultAt(scene);
  if (!result) return analysis.isOn ? t('Thinking…') : t('The engine is off');
  return 'refusal' in result || result.depth === 0
    ? ''
    : `${t('Depth {0}', result.depth)} · ${result.engine}`;
}

/** All are drawn even while empty, so that a click or the focus survives an update. */
function Lines({ player, frame: { scene }, analysis }: LinesProps): VNode {
  const { isThreat, lineCount } = analysis.optionsAt(scene);
  // A move file holds no variations, so there a click plays the first move.
  const hasVariations = scene.annotations !== undefined;
  const title = hasVariations ? t('Add this line as a variation') : t('Play this move');
  const write = (moves: readonly string[]): void =>
    player.act(hasVariations ? { kind: 'line', moves } : { kind: 'move', move: moves[0] });
  const lines = analysis.linesAt(scene);
  useLayoutEffect(() => () => analysis.release(), []);
  const leave = (): void => {
    analysis.release();
    player.redraw();
  };
  return (
    <div
      class={isThreat ? 'threats' : undefined}
      onMouseMove={() => analysis.hold(scene)}
      onMouseLeave={leave}
    >
      {Array.from({ length: lineCount }, (_, line) => {
        const { score, moves = [] } = lines.at(line) ?? {};
        const canWrite = moves.length > 0 && !isThreat;
        return (
          <Button
            class="engine-line"
            title={canWrite ? title : undefined}
            aria-disabled={!canWrite}
            onPress={() => canWrite && write(moves.map(({ uci }) => uci))}
          >
            <strong onMouseEnter={() => analysis.point(undefined)}>{score}</strong>
            <span>
              {moves.map(({ text }, move) => (
                // Not on entering: a line that changes under a resting mouse must not take over the board.
                <span class="engine-move" onMouseMove={() => analysis.point({ line, move })}>
                  {move === 0 ? text : ` ${text}`}
                </span>
              ))}
            </span>
          </Button>
        );
      })}
    </div>
  );
}

export function EngineTab(props: LinesProps): VNode {
  const { player, frame, analysis } = props;
  const { scene } = frame;
  const { isOn } = analysis;
  const { isDeep, isThreat, lineCount } = analysis.optionsAt(scene);
  const result = analysis.resultAt(scene);
  const failure = result && 'refusal' in result ? result.refusal : undefined;
  const progress = progressOf(analysis, scene);
  return (
    <div class="engine">
      <div class="pane-head">
        <Button onPress={() => player.remember({ isEngineOn: !isOn })}>
          {isOn ? t('Turn off') : t('Turn on')}
        </Button>
        <p class="quiet" title={progress}>
          {progress}
        </p>
        <Button hidden={!failure || isThreat} onPress={() => analysis.tryAgain()}>
          {t('Try again')}
        </Button>
        <Button
          hidden={!failure || isThreat}
          onPress={() => player.host.runCommand({ name: 'openEngineSettings' })}
        >
          {t('Engine settings')}
        </Button>
      </div>
      <p class="notice">{failure}</p>
      {isOn && !failure && <Lines {...props} />}
      <div class="pane-row" hidden={!isOn}>
        <Button
          aria-pressed={isDeep}
          title={t('Search with no limit')}
          onPress={() => analysis.toggleDeep(scene)}
        >
          {t('Go deeper')}
        </Button>
        <Button
          aria-pressed={isThreat}
          title={t('Show the threat (X)')}
          onPress={() => analysis.toggleThreat(scene)}
        >
          {t('Threat')}
        </Button>
        <label>
          {t('Lines')}{' '}
          <select
            value={lineCount}
            onChange={({ currentTarget }) => analysis.setLineCount(currentTarget.value)}
          >
            {LINE_COUNTS.map((count) => (
              <option value={count}>{count}</option>
            ))}
          </select>
        </label>
      </div>
    </div>
  );
}
