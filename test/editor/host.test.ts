import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, CODE_SERVER, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { ROOT, lacks } from '../support/machine';

const PATHS = {
  extensionDevelopmentPath: ROOT,
  extensionTestsPath: join(import.meta.dirname, 'host/suite.cjs'),
};

async function underCodeServer() {
  const editor = await startEditor({ folder: folderWith(), withoutPackage: true });
  onTestFinished(editor.close);
  const log = [];
  await editor.page.exposeFunction('codeAutomationLog', (_level, words) => log.push(words.join(' ')));
  const exit = await new Promise((resolve) => {
    void editor.page.exposeFunction('codeAutomationExit', resolve).then(() => editor.load(PATHS));
  });
  return { exit, log: log.join('\n') };
}

async function desktopProgram() {
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  return hasDisplay && downloadAndUnzipVSCode().catch(() => undefined);
}

test('the extension-host suite', { timeout: 600_000 }, async ({ skip }) => {
  if (CODE_SERVER && CHROMIUM) {
    const { exit, log } = await underCodeServer();
    expect([exit, log.match(/passed: /g)?.length], log).toEqual([0, 6]);
    return;
  }
  const vscodeExecutablePath = await desktopProgram();
  skip(
    lacks(
      'an editor (code-server with Chromium, or a display and a download of VS Code)',
      vscodeExecutablePath,
    ),
  );
  expect(
    await runTests({ ...PATHS, vscodeExecutablePath, launchArgs: [`--user-data-dir=${folderWith()}`] }),
  ).toBe(0);
});
