// A game against the engine from the position on show. It is kept with the game's view, so a reload resumes it.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ChessScene } from '../../../../../core/chess/steps/scene';
import type { Strength } from '../../../../../server/src/protocol/study';
import type { EngineGame } from '../../../../messages';
import { Button } from '../../../buttons';
import type { Player } from '../../../player';
import type { Pane, PaneProps } from '../../pane';

const STRENGTHS: readonly Strength[] = ['beginner', 1400, 1600, 1800, 2000, 2200, 2500, 'full'];
const USUAL_STRENGTH = 1400;

function strengthName(strength: Strength): string {
  if (strength === 'beginner') return t('Beginner');
  return strength === 'full' ? t('Full strength') : t('About {0} Elo', strength);
}

function isOwnTurn({ playsBlack }: EngineGame, { fen }: ChessScene): boolean {
  return (fen.split(' ')[1] === 'b') === playsBlack;
}

export function playPane(player: Player): Pane {
  let isThinking = false;
  const strength = (): Strength =>
    STRENGTHS.find((each) => String(each) === player.state.choices?.engineStrength) ?? USUAL_STRENGTH;

  function play(move?: string): void {
    const turn = player.playTurn(move, strength());
    if (!turn) return;
    isThinking = true;
    player.redraw();
    void turn.then(() => {
      isThinking = false;
      player.redraw();
    });
  }

  function start(playsBlack: boolean, scene: ChessScene): void {
    const engineGame = { playsBlack };
    // Its arrow would give the moves away.
    player.remember({ isEngineOn: false });
    player.changeGameView({ engineGame, facesBlack: playsBlack });
    if (!isOwnTurn(engineGame, scene) && scene.moves.length > 0) play();
  }

  function status(game: EngineGame, scene: ChessScene): string {
    if (isThinking) return t('The engine is thinking…');
    return scene.notes.at(0) ?? (isOwnTurn(game, scene) ? t('Your move') : t("It is the engine's move here"));
  }

  function Content({ frame: { scene } }: PaneProps): VNode {
    const game = player.gameView?.engineGame;
    const waits = game && !isThinking && !isOwnTurn(game, scene) && scene.moves.length > 0;
    return (
      <div class="play">
        <div class="pane-row" key={String(!game)}>
          {game ? (
            <>
              <Button onPress={() => player.changeGameView({ engineGame: undefined })}>
                {t('Stop playing')}
              </Button>
              <Button hidden={!waits} onPress={() => play()}>
                {t('Let it move')}
              </Button>
            </>
          ) : (
            <>
              <Button onPress={() => start(false, scene)}>{t('Play White')}</Button>
              <Button onPress={() => start(true, scene)}>{t('Play Black')}</Button>
            </>
          )}
          <select
            aria-label={t("The engine's strength")}
            value={strength()}
            onChange={({ currentTarget }) =>
              player.remember({ choices: { ...player.state.choices, engineStrength: currentTarget.value } })
            }
          >
            {STRENGTHS.map((each) => (
              <option value={each}>{strengthName(each)}</option>
            ))}
          </select>
        </div>
        <p class={game ? 'turn' : 'quiet'} role="status">
          {game
            ? status(game, scene)
            : t('Play against the engine from this position. The moves go into the text.')}
        </p>
      </div>
    );
  }

  return {
    name: 'play',
    label: t('Play'),
    order: 45,
    Content,
    takeMove(move, scene) {
      const game = player.gameView?.engineGame;
      if (!game || !isOwnTurn(game, scene)) return false;
      play(move);
      return true;
    },
    status: (scene) => {
      const game = player.gameView?.engineGame;
      return game && t('Against the engine: {0}', status(game, scene));
    },
  };
}
