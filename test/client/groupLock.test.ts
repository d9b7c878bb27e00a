import { expect, test, vi } from 'vitest';
import { lockGroupIfDue } from '../../client/src/preview/groupLock';
import { commands, user, window } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));

test.each([
  ['the board stays active', 2, [2], false],
  ['the click has opened a file meanwhile', 1, [], true],
])("only the board's group is locked when %s", async (_, activeColumn, lockedColumns, isLockDue) => {
  user.reset();
  const all = [1, 2].map((viewColumn) => ({ viewColumn, tabs: [{}], isLocked: false }));
  Object.assign(window.tabGroups, { all, activeTabGroup: all[1] });
  vi.spyOn(commands, 'executeCommand').mockImplementation(async (command) => {
    window.tabGroups.activeTabGroup = all[activeColumn - 1];
    window.tabGroups.activeTabGroup.isLocked = command === 'workbench.action.lockEditorGroup';
  });
  const memory = { state: { isLockDue: true }, remember: (change) => Object.assign(memory.state, change) };
  await lockGroupIfDue({ active: true, viewColumn: 2 }, memory);
  expect(all.filter(({ isLocked }) => isLocked).map(({ viewColumn }) => viewColumn)).toEqual(lockedColumns);
  expect(memory.state).toEqual({ isLockDue });
});
