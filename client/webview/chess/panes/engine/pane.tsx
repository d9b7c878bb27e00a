// Live analysis: its switches, the evaluation bar and the engine's lines.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChessScene } from '../../../../../core/chess/steps/scene';
import type { Refusal } from '../../../../../core/language/contract';
import type { EngineLine, LiveAnalysis } from '../../../../../server/src/protocol/study';
import { Button, IconButton } from '../../../buttons';
import type { Player } from '../../../player';
import type { Pane, PaneProps } from '../../pane';
import './engine.css';

const ICON = 'M4.5 4.5h7v7h-7zM6.5 2v2M9.5 2v2M6.5 12v2M9.5 12v2M2 6.5h2M2 9.5h2M12 6.5h2M12 9.5h2';
/** All are drawn even while empty, so that a click or the focus survives an update. */
const LINE_COUNT = 3;

interface EngineStatus {
  readonly isOn: boolean;
  readonly lines: readonly EngineLine[];
  readonly progress?: string;
  readonly failure?: string;
}

function statusOf(isOn: boolean, result: LiveAnalysis | Refusal | undefined): EngineStatus {
  if (!result) return { isOn, lines: [], progress: isOn ? t('Thinking…') : t('The engine is off') };
  if ('refusal' in result) return { isOn, lines: [], failure: result.refusal };
  return { isOn, lines: result.lines, progress: result.depth > 0 ? t('Depth {0}', result.depth) : '' };
}

interface BarProps {
  readonly isOn: boolean;
  /** Left out while there is no score for the position. */
  readonly chances?: number;
  readonly text?: string;
}

function EvaluationBar({ isOn, chances, text }: BarProps): VNode {
  // It keeps its height until the next score comes, and glides from there.
  const height = useRef(50);
  if (chances !== undefined) height.current = chances;
  return (
    <div
      class={`evaluation-bar${isOn ? '' : ' off'}${chances === undefined ? ' unknown' : ''}`}
      role="meter"
      title={text}
      aria-label={t("White's winning chances")}
      aria-valuenow={Math.round(chances ?? 50)}
      aria-valuetext={text}
    >
      <div style={{ height: `${height.current}%` }} />
    </div>
  );
}

function EngineLines({ player, frame, isOn, lines, progress, failure }: PaneProps & EngineStatus): VNode {
  // A move file holds no variations, so there a click plays the first move.
  const hasVariations = frame.scene.annotations !== undefined;
  const title = hasVariations ? t('Add this line as a variation') : t('Play this move');
  const write = (moves: readonly string[]): void =>
    player.act(hasVariations ? { kind: 'line', moves } : { kind: 'move', move: moves[0] });
  const rows = Array.from({ length: isOn && !failure ? LINE_COUNT : 0 }, (_, index) => lines.at(index));
  return (
    <div class="engine">
      <div class="pane-head">
        <Button onPress={() => player.remember({ isEngineOn: !isOn })}>
          {isOn ? t('Turn off') : t('Turn on')}
        </Button>
        <p class="quiet">{progress}</p>
        <Button hidden={!failure} onPress={() => player.host.runCommand({ name: 'openEngineSettings' })}>
          {t('Engine settings')}
        </Button>
      </div>
      <p class="notice">{failure}</p>
      {rows.map((line) => (
        <Button
          class="engine-line"
          title={title}
          aria-disabled={!line?.moves.length}
          onPress={() => line?.moves.length && write(line.moves)}
        >
          <strong>{line?.score}</strong>
          <span>{line?.text}</span>
        </Button>
      ))}
    </div>
  );
}

export function enginePane(player: Player): Pane {
  let latest: { readonly fen: string; readonly result: LiveAnalysis | Refusal } | undefined;
  const isOn = (): boolean => player.state.isEngineOn ?? false;
  const statusAt = ({ fen }: ChessScene): EngineStatus =>
    statusOf(isOn(), isOn() && latest?.fen === fen ? latest.result : undefined);

  function analyse(fen: string): () => void {
    const call = new AbortController();
    const next = (result: LiveAnalysis | Refusal): void => {
      latest = { fen, result };
      player.redraw();
    };
    void player.host.analyse({}, { signal: call.signal, next });
    return () => {
      latest = undefined;
      call.abort();
    };
  }

  /** The bar is drawn whichever tab is selected, so it is what keeps the engine running. With no engine, it shows what the text holds. */
  function RunningBar({ scene }: { scene: ChessScene }): VNode {
    useLayoutEffect(() => (isOn() ? analyse(scene.fen) : undefined), [isOn(), scene.fen]);
    const stored = player.shown?.game?.evaluation;
    if (!isOn())
      return <EvaluationBar isOn={stored !== undefined} chances={stored?.chances} text={stored?.score} />;
    const { lines, failure, progress } = statusAt(scene);
    return (
      <EvaluationBar isOn chances={lines.at(0)?.chances} text={lines.at(0)?.score ?? failure ?? progress} />
    );
  }

  /** Turning it on shows its tab, and turning it off leaves that. */
  function toggle(): void {
    const { tab } = player.state;
    if (isOn()) player.remember({ isEngineOn: false, tab: tab === 'engine' ? '' : tab });
    else player.remember({ isEngineOn: true, tab: 'engine' });
  }

  return {
    name: 'engine',
    label: t('Engine'),
    order: 30,
    Content: (props) => <EngineLines {...props} {...statusAt(props.frame.scene)} />,
    keys: { l: toggle },
    tool: () => (
      <IconButton label={t('Engine analysis (L)')} icon={ICON} aria-pressed={isOn()} onPress={toggle} />
    ),
    besideBoard: (scene) => <RunningBar scene={scene} />,
    shapes(scene) {
      const best = statusAt(scene).lines.at(0)?.moves.at(0);
      return best ? [{ from: best.slice(0, 2), to: best.slice(2, 4), colour: 'engine' }] : [];
    },
  };
}
