import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { packagedReadme } from '../../scripts/packagedReadme.mjs';

const { menus, walkthroughs } = manifest.contributes;

test('a command that the text offers is offered on its board too', () => {
  const missing = menus.commandPalette.filter(
    ({ command, when }) =>
      command !== 'scoresheet.openPreview' &&
      when.includes('editorLangId') &&
      !when.includes('activeWebviewPanelId'),
  );
  expect(missing).toEqual([]);
});

test('each step of the walkthrough waits for an event that VS Code knows', () => {
  const events = walkthroughs[0].steps.flatMap(({ completionEvents }) => completionEvents);
  expect(events.filter((event) => !/^on(Command|Context):/.test(event))).toEqual([]);
});

test("no default beats the user's encoding, or replaces a list of VS Code's", () => {
  const defaults = Object.entries(manifest.contributes.configurationDefaults);
  expect(defaults.map(([name]) => name).filter((name) => !name.startsWith('['))).toEqual([]);
  expect(defaults.flatMap(([, each]) => Object.keys(each)).filter((name) => /encoding/i.test(name))).toEqual(
    [],
  );
});

test("the extension's own page has no picture or link that VS Code would drop", () => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const page = new MarkdownIt({ html: true }).render(packagedReadme(readme));
  expect(page.match(/(?:src|href)="(?!https:)[^"]*/g)).toBeNull();
  expect(page).toContain('In VS Code (<code>docs/editor.md</code>)');
});
