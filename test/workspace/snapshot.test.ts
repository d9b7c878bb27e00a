import { expect, test } from 'vitest';
import { Scheduler } from '../../workspace/scheduling/scheduler';
import { Stored } from '../../workspace/snapshot/snapshot';
import { SnapshotStore } from '../../workspace/snapshot/store';
import { TestClock, deferred } from '../support/clock';
import { changed, openPgn, problemsOf } from '../support/document';

const TEXT = '[Event "A"]\n\n1. e4 *\n\n[Event "B"]\n\n1. e5 *\n';
const TOP = { line: 0, character: 0 };
const withLineAbove = (document) => changed(document, [{ range: { start: TOP, end: TOP }, text: '\n' }]);

function opened() {
  const store = new SnapshotStore(new Scheduler(new TestClock(), expect.fail));
  const document = openPgn(TEXT);
  store.setDocument(document.uri, document);
  return { store, document, uri: document.uri };
}

test('an older snapshot still answers for its own text', () => {
  const { store, document, uri } = opened();
  const before = store.current;
  store.setDocument(uri, withLineAbove(document));
  const after = store.current;
  store.setDocument(uri, undefined);
  const errorLine = ({ documents }) =>
    problemsOf(documents.get(uri)).find(({ severity }) => severity === 'error').range.start.line;
  expect([errorLine(before), errorLine(after)]).toEqual([6, 7]);
  expect(before.documents.get(uri).text).toBe(TEXT);
});

test('a value that is kept with a document follows its edits, and goes when it is opened anew', () => {
  const { store, document, uri } = opened();
  const EDITS = new Stored(0, (count) => count + 1);
  store.set(EDITS, () => 10, document);
  const before = store.current;
  store.setDocument(uri, withLineAbove(document));
  expect([EDITS.in(before, document), EDITS.in(store.current, document), EDITS.in(store.current)]).toEqual([
    10, 11, 0,
  ]);
  store.setDocument(uri, openPgn(TEXT));
  // Work that began before may end only now.
  store.set(EDITS, () => 20, document);
  expect(store.current.stored.size).toBe(0);
});

test('what changes nothing makes no new snapshot', () => {
  const { store } = opened();
  const before = store.current;
  store.set(new Stored('same'), () => 'same');
  store.update({ leftOut: before.leftOut });
  expect(store.current).toBe(before);
});

test('the settings that were asked for last count, whichever come first', async () => {
  const { store } = opened();
  const earlier = deferred();
  store.configure(earlier.promise);
  store.configure(Promise.resolve({ player: 'Tal' }));
  earlier.resolve({ player: 'Botvinnik' });
  const { player } = await store.settings();
  expect(player.text).toBe('Tal');
  store.configure(Promise.resolve({ player: 'Tal', database: { paths: ['more'] } }));
  expect((await store.settings()).player).toBe(player);
});

test.each([
  ['Roy, Ann', ['Roy, Ann']],
  [
    ['ann_r', '', 7, 'Roy, Ann'],
    ['ann_r', 'Roy, Ann'],
  ],
  [
    ['=Roy, Ann', 'ann_r'],
    ['ann_r', 'Roy, Ann'],
  ],
  [[], []],
])('the player may be one name or a list: %j', async (setting, expected) => {
  const { store } = opened();
  store.configure(Promise.resolve({ player: setting }));
  const { player } = await store.settings();
  expect(['ann_r', 'Roy, Ann', 'bob'].filter((name) => player?.fitOfPlayer(name))).toEqual(expected);
});
