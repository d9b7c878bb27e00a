import { expect, test } from 'vitest';
import bundle from '../../l10n/bundle.l10n.fr.json';
import manifest from '../../package.json';
import french from '../../package.nls.fr.json';
import english from '../../package.nls.json';
import { sourceMessages } from '../support/messages';

const slots = (text) => text.match(/\{\d+\}/g)?.sort();

test('every message has a translation, and every translation a message', () => {
  expect(Object.keys(bundle).sort()).toEqual(sourceMessages().sort());
});

test('a translation fills the slots that its message has', () => {
  expect(
    Object.entries(bundle).filter(([message, text]) => String(slots(message)) !== String(slots(text))),
  ).toEqual([]);
});

test("the manifest's texts are all there, in both languages", () => {
  const used = [...new Set(JSON.stringify(manifest).match(/(?<="%)[\w.]+(?=%")/g))].sort();
  expect([Object.keys(english).sort(), Object.keys(french).sort()]).toEqual([used, used]);
});
