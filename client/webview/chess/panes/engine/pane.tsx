// Live analysis: its keys, the evaluation bar, and what it draws on the board.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ChessScene } from '../../../../../core/chess/steps/scene';
import { IconButton } from '../../../buttons';
import type { Player } from '../../../player';
import type { Pane } from '../../pane';
import { Analysis } from './analysis';
import { EvaluationBar } from './evaluationBar';
import { EngineTab, progressOf } from './lines';
import './engine.css';

const ICON = 'M4.5 4.5h7v7h-7zM6.5 2v2M9.5 2v2M6.5 12v2M9.5 12v2M2 6.5h2M2 9.5h2M12 6.5h2M12 9.5h2';

export function enginePane(player: Player): Pane {
  const analysis = new Analysis(player);
  const sceneShown = (): ChessScene | undefined => {
    const scene = player.shown?.frame.scene;
    return scene?.kind === 'chess' ? scene : undefined;
  };

  /** The bar is drawn whichever tab is selected, so it is what keeps the engine running. With no engine, it shows what the text holds. */
  function RunningBar({ scene }: { scene: ChessScene }): VNode {
    useLayoutEffect(() => (analysis.isOn ? analysis.start(scene) : undefined), [analysis.keyAt(scene)]);
    const stored = player.shown?.game?.evaluation;
    if (!analysis.isOn)
      return <EvaluationBar isOn={stored !== undefined} chances={stored?.chances} text={stored?.score} />;
    const result = analysis.resultAt(scene);
    const best = analysis.bestAt(scene);
    const text = result && 'refusal' in result ? result.refusal : progressOf(analysis, scene);
    return <EvaluationBar isOn chances={best?.chances} text={best?.score ?? text} />;
  }

  function showThreat(): void {
    const scene = sceneShown();
    if (scene) analysis.toggleThreat(scene);
  }

  return {
    name: 'engine',
    label: t('Engine'),
    order: 30,
    Content: (props) => <EngineTab {...props} analysis={analysis} />,
    keys: {
      l: ({ repeat }) => repeat || analysis.toggle(),
      x: ({ repeat }) => repeat || player.whenSettled(showThreat),
    },
    tool: () => (
      <IconButton
        label={t('Engine analysis (L)')}
        icon={ICON}
        aria-pressed={analysis.isOn}
        onPress={() => analysis.toggle()}
      />
    ),
    besideBoard: (scene) => <RunningBar scene={scene} />,
    onFrame: () => analysis.moveTo(sceneShown()?.fen),
    shapes(scene) {
      const best = analysis.linesAt(scene).at(0)?.moves.at(0)?.uci;
      const colour = analysis.optionsAt(scene).isThreat ? 'R' : 'engine';
      return best ? [{ from: best.slice(0, 2), to: best.slice(2, 4), colour }] : [];
    },
    otherPosition(scene) {
      const { pointed } = analysis;
      const move = pointed && analysis.linesAt(scene).at(pointed.line)?.moves.at(pointed.move);
      return move && { fen: move.fen, lastMove: [move.uci.slice(0, 2), move.uci.slice(2, 4)] };
    },
  };
}
