import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ChessScene, Shape } from '../../../core/chess/steps/scene';
import type { FrameOf } from '../../../core/language/frame';
import type { BoardHost } from '../../messages';
import { IconButton } from '../buttons';
import type { Player } from '../player';
import type { View, ViewParts } from '../view';
import { FLIP_ICON } from './board';
import { MoveMaker } from './moveMaker';
import type { KeyActions, Pane, PaneFactory } from './pane';
import { PlayableBoard } from './playableBoard';
import { PlayerBar } from './playerBar';
import { Sketchpad } from './sketchpad';
import { Tabs } from './tabs';
import { wheelSteps } from './wheel';

const SET_UP_ICON = 'M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8zM9.3 4.2l2.5 2.5';
const GROW_ICON = 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10';
const SHRINK_ICON = 'M6 2.5V6H2.5M13.5 6H10V2.5M10 13.5V10h3.5M2.5 10H6v3.5';

/** The chosen one is drawn last, over the others. */
function forkArrows({ forks }: ChessScene, chosen: number): Shape[] {
  const arrow = ([from, to]: readonly string[] = [], colour: string): Shape[] =>
    from ? [{ from, to, colour }] : [];
  return [
    ...forks.flatMap((each, at) => (at === chosen ? [] : arrow(each, 'fork'))),
    ...arrow(forks[chosen], 'chosen'),
  ];
}

function reportSize(host: BoardHost): void {
  const report = (): void =>
    void host.resized({ width: innerWidth, height: innerHeight, window: `${outerWidth} ${outerHeight}` });
  addEventListener('resize', report);
  report();
}

export class ChessView implements View<ChessScene> {
  private readonly moves: MoveMaker;
  private readonly panes: readonly Pane[];
  private readonly keys: KeyActions;
  /** Kept while it stays the same, since the board is set anew for each new scene. */
  private otherScene?: ChessScene;
  private readonly onWheel = wheelSteps((way) => this.player.navigate({ to: way < 0 ? 'previous' : 'next' }));

  constructor(
    private readonly player: Player,
    panes: readonly PaneFactory[],
  ) {
    const sketchpad = player.canEdit ? new Sketchpad(player) : undefined;
    this.moves = new MoveMaker(player, (move) => this.play(move), sketchpad);
    this.panes = panes.map((create) => create(player)).sort((a, b) => a.order - b.order);
    this.keys = Object.assign(this.ownKeys(), ...this.panes.map(({ keys }) => keys)) as KeyActions;
    if (player.canEdit) reportSize(player.host);
  }

  render(frame: FrameOf<ChessScene>): ViewParts {
    const { player, panes } = this;
    const { scene } = frame;
    const flipped = player.isFlipped;
    const other = this.otherSceneAt(scene);
    return {
      stage: (
        <div class={flipped ? 'chess flipped' : 'chess'}>
          <PlayerBar scene={scene} colour={flipped ? 'white' : 'black'} />
          <div class="board-row" onWheel={this.onWheel}>
            {panes.map((pane) => pane.besideBoard?.(scene))}
            <PlayableBoard
              moves={this.moves}
              scene={other ?? scene}
              flipped={flipped}
              faults={frame.fault?.squares}
              shapes={
                other
                  ? []
                  : [
                      ...forkArrows(scene, player.chosenBranch),
                      ...panes.flatMap((pane) => pane.shapes?.(scene) ?? []),
                    ]
              }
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
        player.canEdit && this.wholeWindowButton(),
      ],
      details: <Tabs player={player} frame={frame} panes={panes} />,
      status:
        panes.map((pane) => pane.status?.(scene)).find(Boolean) ?? (scene.notes.join('. ') || scene.opening),
      overlay: panes.map((pane) => pane.overlay?.(frame)),
    };
  }

  onFrame({ scene }: FrameOf<ChessScene>): void {
    this.moves.setScene(scene);
    for (const pane of this.panes) pane.onFrame?.();
  }

  onHide(): void {
    this.moves.cancel();
    for (const pane of this.panes) pane.onHide?.();
  }

  onKey(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    return Object.hasOwn(this.keys, key) && this.keys[key](event) !== false;
  }

  private play(move: string): void {
    const { player, panes } = this;
    const scene = player.shown?.frame.scene;
    if (scene?.kind === 'chess' && panes.some((pane) => pane.takeMove?.(move, scene))) return;
    player.act({ kind: 'move', move });
  }

  private otherSceneAt(scene: ChessScene): ChessScene | undefined {
    const other = this.panes.map((pane) => pane.otherPosition?.(scene)).find(Boolean);
    if (other?.fen !== this.otherScene?.fen)
      this.otherScene = other && { ...scene, ...other, checks: [], moves: [], annotations: undefined };
    return this.otherScene;
  }

  private ownKeys(): KeyActions {
    const { player } = this;
    const toFork = (to: 'previousFork' | 'nextFork', { shiftKey }: KeyboardEvent): unknown =>
      shiftKey && player.navigate({ to });
    return {
      arrowup: () => player.stepVertically(-1),
      arrowdown: () => player.stepVertically(1),
      arrowleft: (event) => toFork('previousFork', event),
      arrowright: (event) => toFork('nextFork', event),
      m: () => player.navigate({ to: 'mainLine' }),
      f: () => this.flip(),
      ...(player.canEdit && {
        s: ({ repeat }) => repeat || player.setUp(true),
        w: ({ repeat }) =>
          repeat || player.whenSettled(() => player.setWholeWindow(!player.state.wholeWindow)),
      }),
    };
  }

  private wholeWindowButton(): VNode {
    const isOn = Boolean(this.player.state.wholeWindow);
    return (
      <IconButton
        label={isOn ? t('Give the text back (W)') : t('Take the whole window (W)')}
        icon={isOn ? SHRINK_ICON : GROW_ICON}
        repeats={false}
        onPress={() => this.player.setWholeWindow(!isOn)}
      />
    );
  }

  private flip(): void {
    this.moves.cancel();
    this.player.flip();
  }
}
