import { t } from '@vscode/l10n';
import type { ChessScene } from '../../../core/chess/steps/scene';
import type { FrameOf } from '../../../core/language/frame';
import { IconButton } from '../buttons';
import type { Player } from '../player';
import type { View, ViewParts } from '../view';
import { FLIP_ICON } from './board';
import { MoveMaker } from './moveMaker';
import type { Pane, PaneFactory } from './pane';
import { PlayableBoard } from './playableBoard';
import { PlayerBar } from './playerBar';
import { Sketchpad } from './sketchpad';
import { Tabs } from './tabs';

const SET_UP_ICON = 'M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8zM9.3 4.2l2.5 2.5';

export class ChessView implements View<ChessScene> {
  private readonly moves: MoveMaker;
  private readonly panes: readonly Pane[];

  constructor(
    private readonly player: Player,
    panes: readonly PaneFactory[],
  ) {
    const sketchpad = player.canEdit ? new Sketchpad(player) : undefined;
    this.moves = new MoveMaker(player, (move) => player.act({ kind: 'move', move }), sketchpad);
    this.panes = panes.map((create) => create(player)).sort((a, b) => a.order - b.order);
  }

  render(frame: FrameOf<ChessScene>): ViewParts {
    const { player, panes } = this;
    const { scene } = frame;
    const { flipped = false } = player.state;
    const [{ Content }] = panes;
    return {
      stage: (
        <div class={flipped ? 'chess flipped' : 'chess'}>
          <PlayerBar scene={scene} colour={flipped ? 'white' : 'black'} />
          <div class="board-row">
            {panes.map((pane) => pane.besideBoard?.(scene))}
            <PlayableBoard
              moves={this.moves}
              scene={scene}
              flipped={flipped}
              faults={frame.fault?.squares}
              shapes={panes.flatMap((pane) => pane.shapes?.(scene) ?? [])}
              help={t(
                'Arrows, a to h and 1 to 8 choose a square. Enter picks up and puts down. M marks. N and P step.',
              )}
            />
          </div>
          <PlayerBar scene={scene} colour={flipped ? 'black' : 'white'} />
        </div>
      ),
      tools: [
        <IconButton label={t('Flip the board (F)')} icon={FLIP_ICON} onPress={() => this.flip()} />,
        player.canEdit && (
          <IconButton
            label={t('Set up the start position (S)')}
            icon={SET_UP_ICON}
            onPress={() => player.setUp(true)}
          />
        ),
        panes.map((pane) => pane.tool?.()),
      ],
      details:
        panes.length > 1 ? (
          <Tabs player={player} frame={frame} panes={panes} />
        ) : (
          <Content player={player} frame={frame} />
        ),
    };
  }

  onFrame({ scene }: FrameOf<ChessScene>): void {
    this.moves.setScene(scene);
  }

  onHide(): void {
    this.moves.cancel();
  }

  onKey(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    const paneAction = this.panes.find(({ keys }) => keys?.[key])?.keys?.[key];
    if (key === 'f') this.flip();
    else if (!this.player.canEdit) return false;
    else if (key === 's') {
      if (!event.repeat) this.player.setUp(true);
    } else if (paneAction) paneAction(event);
    else return false;
    return true;
  }

  private flip(): void {
    this.moves.cancel();
    this.player.remember({ flipped: !this.player.state.flipped });
  }
}
