// The commands, the library and the server ask the same questions, of different collections.
import { expect, test } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { readExploration } from '../../core/database/explorer';
import { EVERY_GAME, readQuery } from '../../core/database/filters/query';
import { ReplyCounter } from '../../core/repertoire/commonReplies';
import { Repertoire } from '../../core/repertoire/repertoire';
import { chaptersIn } from '../../core/repertoire/tagged';
import { finished } from '../../core/work/work';
import { FileLister } from '../../node/database/files';
import { DiskCollection } from '../../workspace/disk/diskCollection';
import { compareGames } from '../../workspace/questions/compare';
import { explorePosition } from '../../workspace/questions/explore';
import { findGaps } from '../../workspace/questions/gaps';
import { SearchNotes, countGames } from '../../workspace/questions/search';
import { Workspace } from '../../workspace/workspace';
import { TestClock } from '../support/clock';
import { openPgn } from '../support/document';
import { folderWith } from '../support/folder';
import { played } from '../support/rounds';

const ADVANCE = played('1. e4 c6 2. d4 d5 3. e5 1-0');
const GAMES =
  ADVANCE + ADVANCE + played('1. e4 c6 2. Nc3 0-1', { Round: '2' }) + played('1. e4 e5 1-0', { Round: '3' });

function repertoireOf(moves) {
  const [{ name, chapter }] = chaptersIn(pgnLanguage.analyze(`[Repertoire "black"]\n\n${moves} *`, {}));
  return new Repertoire(name, [chapter]);
}

function onDisk(text, more) {
  const folder = folderWith({ 'a.pgn': text });
  const list = () => new FileLister().list([folder], expect.fail);
  return new DiskCollection({ options: {}, list, onStep: () => undefined, ...more });
}

function inEditor(text) {
  const noFiles = { list: async () => ({ files: [], problems: [] }), deletedAmong: async () => [] };
  const { store, index, scheduler } = new Workspace(new TestClock(), noFiles, expect.fail);
  const document = openPgn(text);
  store.setDocument(document.uri, document);
  return scheduler.run('urgent', (task) => index.database('whole', task));
}

test.each([
  ['read once', () => onDisk(GAMES)],
  ['kept open', () => onDisk(GAMES, { isKept: true })],
  ['open in the editor', () => inEditor(GAMES)],
])('games that are %s give the same answers', async (_, open) => {
  const games = await open();
  const repertoires = [repertoireOf('1. e4 c6 2. d4 d5')];
  const query = readQuery([{ name: 'player', text: 'lee' }]);
  const explorer = await explorePosition(games, readExploration([{ name: 'moves', text: 'e4 c6' }]));
  const [gaps] = await findGaps(games, EVERY_GAME, repertoires);
  const comparison = await compareGames(
    games,
    { query, player: query.names[0], repertoires },
    ({ game }) => game,
  );
  expect(await countGames(games, query)).toBe(4);
  expect([explorer.result().moves.map(({ san }) => san), explorer.copies]).toEqual([['Nc3', 'd4'], 1]);
  expect(gaps).toMatchObject({ games: 3, reached: 3, covered: 0.5, gaps: [{ games: 1 }] });
  expect(comparison.totals).toEqual({ player: 1, opponent: 1, end: 1 });
});

test('a date that does not read is quoted from the tag that has it', async () => {
  const games = await inEditor(played('1. e4 *', { Date: '????.??.??', UTCDate: 'soon' }));
  const query = readQuery([{ name: 'since', text: '2020' }]);
  const notes = new SearchNotes(query, false);
  for await (const segment of games.select(query, 'listing')) notes.add(segment);
  expect(notes.sentences()).toEqual(["1 game is left out, since its date 'soon' does not read."]);
});

test('common replies are counted once, wherever a keystroke has interrupted the counting', async () => {
  const rounds = Array.from({ length: 12 }, (_, round) =>
    played('1. e4 c6 2. d4 d5 3. e5 *', { Round: `${round + 1}` }),
  );
  const tables = await (await inEditor(rounds.join(''))).selectAll(EVERY_GAME, 'counting');
  const longer = repertoireOf('1. e4 c6 2. d4 d5 3. e5 Bf5');
  for (let steps = 0; steps < 8; steps++) {
    const counter = new ReplyCounter(longer.side);
    finished(counter.commonReplies(repertoireOf('1. e4 c6'), tables));
    const interrupted = counter.commonReplies(longer, tables);
    for (let step = 0; step < steps; step++) interrupted.next();
    const counts = [...finished(counter.commonReplies(longer, tables)).values()].map(([{ games }]) => games);
    expect(counts).toEqual([12, 12, 12]);
  }
});
