// The whole game, set like a book, and the place to annotate it.
import { t } from '@vscode/l10n';
import type { ComponentChild, VNode } from 'preact';
import type { ListedParagraph, MoveList } from '../../../../../core/chess/reading/moveList';
import type { ChessScene } from '../../../../../core/chess/steps/scene';
import type { FrameOf } from '../../../../../core/language/frame';
import { IconButton } from '../../../buttons';
import { isSecondClick } from '../../../dom';
import { isTextField } from '../../../focus';
import type { Player } from '../../../player';
import { StoredGraphs } from '../../graphs/storedGraphs';
import type { KeyActions, Pane, PaneProps } from '../../pane';
import { clickedIn, type Clicked } from './clicks';
import { foldCommands, moveCommands, type MoveCommand } from './commands';
import { CommentBox } from './commentBox';
import type { CommentRequest } from './commentDraft';
import { MoveListState } from './listState';
import { MERIT_SIGNS, MoveMenu, type MenuPlace } from './menu';
import { Paragraph } from './paragraph';
import { Scroller } from './scroller';
import { splitAtComment, type Split } from './splitAtComment';
import './moves.css';

const MENU_ICON = 'M2.5 3h11v8H8l-3 2.8V11H2.5zM5.5 7h.01M8 7h.01M10.5 7h.01';
const PAGE_SHARE = 0.85;

class MovesPane implements Pane {
  readonly name: string = 'moves';
  readonly label: string = t('Moves');
  readonly order: number = 10;
  readonly keys: KeyActions;
  private readonly list: MoveListState;
  private readonly commands: readonly MoveCommand[];
  private editing?: CommentRequest;
  private lastClicked?: Clicked;
  private menu?: { readonly place: MenuPlace; readonly fen?: string };

  constructor(private readonly player: Player) {
    this.list = new MoveListState(player);
    this.commands = player.canEdit
      ? moveCommands(player, this.list, (isBefore) => this.editComment({ isBefore }))
      : foldCommands(player, this.list);
    this.keys = this.allKeys();
  }

  readonly Content = (props: PaneProps): VNode => {
    const { list, refusal, gamesListed, reveals } = this.list;
    return (
      <div
        class="moves"
        onClick={(event) => this.onClick(event)}
        onContextMenu={(event) => this.onRightClick(event)}
      >
        <StoredGraphs {...props} />
        <p class="quiet">{refusal}</p>
        {list && (
          <Scroller key={gamesListed} state={this.list} list={list} reveals={reveals} editing={this.editing}>
            {this.paragraphs(list, props)}
          </Scroller>
        )}
      </div>
    );
  };

  tool(): ComponentChild {
    return (
      this.player.canEdit && (
        <IconButton
          label={t('Annotate the move (Enter)')}
          icon={MENU_ICON}
          aria-haspopup="menu"
          repeats={false}
          onPress={({ currentTarget }) => this.openMenu(currentTarget as Element)}
        />
      )
    );
  }

  overlay(frame: FrameOf<ChessScene>): ComponentChild {
    const { player, menu, commands } = this;
    const close = (): void => {
      this.menu = undefined;
      player.redraw();
    };
    return (
      menu && (
        <MoveMenu player={player} frame={frame} place={menu.place} commands={commands} onClose={close} />
      )
    );
  }

  onFrame(): void {
    this.list.onFrame();
    if (this.menu?.fen !== this.scene?.fen) this.menu = undefined;
  }

  onHide(): void {
    this.list.onHide();
    this.editing = this.menu = undefined;
  }

  private get scene(): ChessScene | undefined {
    const scene = this.player.shown?.frame.scene;
    return scene?.kind === 'chess' ? scene : undefined;
  }

  /** The box keeps its own place among the three parts, so that no change of the list takes the focus from it. */
  private paragraphs({ paragraphs }: MoveList, props: PaneProps): VNode {
    const { editing, list } = this;
    const { above, below, indent }: Split = editing
      ? splitAtComment(paragraphs, list.marked, editing.isBefore)
      : { above: paragraphs, below: [] };
    const draw = (each: ListedParagraph): VNode => (
      <Paragraph key={each.id} paragraph={each} marked={list.marked} />
    );
    const close = (): void => {
      if (this.editing === editing) this.editing = undefined;
      this.player.redraw();
    };
    return (
      <>
        <div>{above.map(draw)}</div>
        <div>
          {editing && (
            <CommentBox
              key={editing}
              {...props}
              request={editing}
              indent={indent}
              onInput={() => indent === undefined && list.revealMark()}
              onDone={close}
            />
          )}
        </div>
        <div>{below.map(draw)}</div>
      </>
    );
  }

  private allKeys(): KeyActions {
    const { player, commands } = this;
    const keys: Record<string, KeyActions[string]> = {
      ' ': ({ shiftKey }) => this.turnPage(shiftKey ? -1 : 1),
    };
    for (const { key } of commands) {
      const withKey = commands.filter((each) => each.key === key);
      const run = ({ shiftKey }: KeyboardEvent): unknown =>
        (withKey.find(({ withShift = false }) => withShift === shiftKey) ?? withKey[0]).run();
      if (key) keys[key.toLowerCase()] = (event) => event.repeat || run(event);
    }
    if (!player.canEdit) return keys;
    for (const nag of MERIT_SIGNS)
      keys[nag] = ({ repeat }) => repeat || player.actWhenSettled({ kind: 'sign', nag });
    keys.enter = keys.contextmenu = ({ repeat }) => repeat || this.openMenu();
    return keys;
  }

  private turnPage(direction: number): void {
    const scroller = document.querySelector('.move-list');
    scroller?.scrollBy(0, direction * PAGE_SHARE * scroller.clientHeight);
  }

  private onClick(event: MouseEvent): void {
    const { player, list } = this;
    if (isSecondClick(event)) return this.onSecondClick();
    const clicked = (this.lastClicked = clickedIn(event));
    // The end of a drag that selects some words.
    if (!clicked || (clicked.kind === 'comment' && getSelection()?.isCollapsed === false)) return;
    if (clicked.kind === 'fold') return list.toggleFold(clicked.key);
    if (clicked.kind === 'error') {
      player.navigate({ to: 'listed', key: clicked.key });
      if (player.canEdit) player.whenSettled(() => void player.host.showText({}));
      return;
    }
    const isFolded = list.list?.paragraphs.some(
      ({ fold, variation }) => fold === 'folded' && variation === clicked.key,
    );
    if (isFolded) list.toggleFold(clicked.key);
    list.choose(clicked.key);
    if (clicked.kind === 'comment' && player.canEdit) this.openBox(clicked.request);
  }

  /** It may have come before the first click's box was in its place, and so have left that box. */
  private onSecondClick(): void {
    const { lastClicked, player } = this;
    if (lastClicked?.kind === 'comment' && player.canEdit && !isTextField(document.activeElement))
      this.openBox({ ...lastClicked.request });
  }

  private onRightClick(event: MouseEvent): void {
    const clicked = clickedIn(event);
    if (!this.player.canEdit || (clicked?.kind !== 'move' && clicked?.kind !== 'comment')) return;
    event.preventDefault();
    this.list.choose(clicked.key);
    this.openMenu({ left: event.clientX, top: event.clientY, bottom: event.clientY });
  }

  /** By default, at the marked move. */
  private openMenu(at?: Element | MenuPlace): void {
    const { player } = this;
    player.whenSettled(() => {
      if (!at) this.list.revealMark();
      const mark =
        document.querySelector('.move-list [aria-current="true"]') ?? document.querySelector('.toolbar');
      const beside = at ?? mark ?? document.body;
      this.menu = {
        place: beside instanceof Element ? beside.getBoundingClientRect() : beside,
        fen: this.scene?.fen,
      };
      player.redraw();
    });
  }

  private editComment(request: CommentRequest): void {
    const { player } = this;
    const isHidden =
      document.querySelector('.moves')?.checkVisibility({ visibilityProperty: true }) === false;
    if (isHidden) player.remember({ tab: this.name });
    // Only a variation's first move has a comment before it. Elsewhere Shift changes nothing.
    const mayBeBefore = !player.isSettled || this.scene?.annotations?.opensVariation === true;
    this.openBox({ isBefore: request.isBefore && mayBeBefore });
    player.whenSettled(() => this.list.revealMark());
  }

  private openBox(request: CommentRequest): void {
    this.editing = request;
    this.player.redraw();
  }
}

export function movesPane(player: Player): Pane {
  return new MovesPane(player);
}
