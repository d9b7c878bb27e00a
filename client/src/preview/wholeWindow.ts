// Gives the board the whole window, and puts everything back. VS Code does not say which of its parts are open, so
// that is told from the room that closing each one gives.
import * as vscode from 'vscode';
import type { PageSize } from '../../messages';
import type { BoardMemory } from '../boardMemory';
import { editorLayout, groupSizes, isFlat, totalSize } from './editorLayout';

/** It does nothing to a group that is maximized already. */
export const MAXIMIZE = 'workbench.action.maximizeEditorHideSidebar';

const SIDE_BAR = { close: 'workbench.action.closeSidebar', open: 'workbench.action.focusSideBar' };
const SECOND_SIDE_BAR = {
  close: 'workbench.action.closeAuxiliaryBar',
  open: 'workbench.action.focusAuxiliaryBar',
};
const PANEL = { close: 'workbench.action.closePanel', open: 'workbench.action.focusPanel' };
/** In pixels. No part is smaller. */
const LEAST_PART = 60;

function run(...commands: string[]): Thenable<unknown> {
  return vscode.commands.executeCommand('runCommands', { commands });
}

export class WholeWindow {
  private size?: PageSize;
  private sizeBefore?: PageSize;
  private changesUnderWay = 0;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly memory: BoardMemory,
  ) {}

  get isOn(): boolean {
    return Boolean(this.memory.state.wholeWindow);
  }

  enter(): Promise<void> {
    return this.changing(async () => {
      if (this.isOn) return;
      this.panel.reveal();
      const reopen: string[] = [];
      const before = await editorLayout();
      let layout = before;
      this.sizeBefore = this.size;
      for (const { close, open } of [SIDE_BAR, SECOND_SIDE_BAR, PANEL]) {
        const total = totalSize(layout);
        await run(close);
        layout = await editorLayout();
        if (totalSize(layout) > total) reopen.push(open);
      }
      this.memory.remember({ wholeWindow: { reopen, layout: before, groupSizes: groupSizes(layout) } });
      await run(MAXIMIZE);
    });
  }

  leave(): Promise<void> {
    return this.changing(async () => {
      const { wholeWindow } = this.memory.state;
      if (!wholeWindow) return;
      const { reopen, layout } = wholeWindow;
      const unmaximize = (await this.isMaximized()) ? ['workbench.action.toggleMaximizeEditorGroup'] : [];
      const now = await editorLayout();
      this.memory.remember({ wholeWindow: null });
      await run(...unmaximize, ...reopen, 'workbench.action.focusActiveEditorGroup');
      // A side bar that comes back takes its room from one group alone.
      if (groupSizes(now).length === groupSizes(layout).length)
        await vscode.commands.executeCommand('vscode.setEditorLayout', layout);
    });
  }

  /** For work that may bring a text into view, which ends the maximizing. `hasShownText` is asked when it is done. */
  keptDuring<T>(work: () => Promise<T>, hasShownText: () => boolean): Promise<T> {
    return this.changing(async () => {
      const result = await work();
      if (!this.isOn || !hasShownText()) return result;
      this.panel.reveal();
      await run(MAXIMIZE);
      return result;
    });
  }

  async onResize(size: PageSize): Promise<void> {
    this.size = size;
    this.notePartAcross(size);
    // The user has brought the text back by VS Code's own means.
    const mayHaveEnded = (): boolean => this.isOn && this.changesUnderWay === 0;
    if (mayHaveEnded() && !(await this.isMaximized()) && mayHaveEnded()) await this.leave();
  }

  /** The groups' sizes run one way only. A part that lay the other way shows in the size of the page. */
  private notePartAcross(size: PageSize): void {
    const before = this.sizeBefore;
    const { wholeWindow } = this.memory.state;
    if (!wholeWindow || !isFlat(wholeWindow.layout) || size.window !== before?.window) return;
    const isRow = wholeWindow.layout.orientation === 0;
    const growth = isRow ? size.height - before.height : size.width - before.width;
    const { open } = isRow ? PANEL : SIDE_BAR;
    if (growth >= LEAST_PART && !wholeWindow.reopen.includes(open))
      this.memory.remember({ wholeWindow: { ...wholeWindow, reopen: [...wholeWindow.reopen, open] } });
  }

  /** Hidden groups keep the sizes that they had, while the board's has grown. */
  private async isMaximized(): Promise<boolean> {
    const before = this.memory.state.wholeWindow?.groupSizes ?? [];
    const now = groupSizes(await editorLayout());
    const changed = now.filter((size, at) => size !== before[at]);
    return now.length === before.length && (now.length === 1 || changed.length === 1);
  }

  private async changing<T>(work: () => Promise<T>): Promise<T> {
    this.changesUnderWay++;
    return work().finally(() => this.changesUnderWay--);
  }
}
