import { expect, test } from 'vitest';
import { at, settled, startServer } from '../support/lsp';

const BLACK_TO_MOVE = '[FEN "4k3/8/8/8/8/8/8/4K2R b - - 0 31"]';
const WHITE_TO_MOVE = BLACK_TO_MOVE.replace(' b ', ' w ');
const QUERY = { folds: { areAllFolded: false, exceptions: [] }, reach: 1000 };

async function open(text, language = 'pgn') {
  const server = await startServer({
    options: { preview: true, settings: { player: 'Mikhail Tal' } },
    capabilities: {},
  });
  const document = await server.open(language, text);
  await settled();
  return document;
}

test.each([
  ['', false],
  ['[Black "Tal, Mikhail"]', true],
  ['[Black "Tal, Mikhail"]\n[Orientation "White"]', false],
  ['[orientation "BLACK"]', true],
  ['[Orientation "white"]\n[Repertoire "Black: French"]', true],
  [`${BLACK_TO_MOVE}\n[Orientation "white"]\n[White "Tal, Mikhail"]`, true],
  [`${WHITE_TO_MOVE}\n[Orientation "black"]`, false],
  [`${WHITE_TO_MOVE}\n[Repertoire "black"]`, true],
  [`${WHITE_TO_MOVE}\n[TimeControl "300"]\n[Black "Tal, Mikhail"]`, true],
  [
    '[Variant "Chess960"]\n[FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1"]\n[Black "Tal, Mikhail"]',
    true,
  ],
])('with %j, the board faces Black: %s', async (tags, facesBlack) => {
  const document = await open(`[Event "A"]\n${tags}\n\n*\n`);
  expect((await document.own('frame', at(0, 0))).game.facesBlack).toBe(facesBlack);
});

test('a move file faces the side that its kept tags give', async () => {
  const document = await open('// [Black "Tal, Mikhail"]\ne2-e4\n', 'chess');
  expect((await document.own('frame', at(1, 0))).game.facesBlack).toBe(true);
});

test("a game's list stays good through an edit of another game, and its keys through its own", async () => {
  const document = await open('[Event "A"]\n\n1. e4 *\n\n[Event "B"]\n\n1. d4 d5 *\n');
  const idNow = async () => (await document.own('frame', at(6, 4))).game.textId;
  const list = await document.own('moveList', at(6, 4), QUERY);
  await document.edit(at(2, 5), at(2, 5), ' e5');
  expect(await idNow()).toBe(list.textId);
  await document.edit(at(6, 5), at(6, 5), ' {new}');
  expect(await idNow()).not.toBe(list.textId);
  const navigation = { to: 'listed', key: list.paragraphs[1].runs[1].key };
  expect(await document.own('navigate', at(6, 4), { navigation })).toEqual({ position: at(6, 14) });
});

test('a frame brings a stretch only for a move that the pane does not hold', async () => {
  const document = await open('1. e4 e5 2. Nf3 *\n');
  const { textId } = await document.own('moveList', at(0, 5), QUERY);
  const listAt = async (column, id = textId) =>
    (await document.own('frame', at(0, column), { held: { textId: id, first: 3, last: 6, query: QUERY } }))
      .list;
  expect([await listAt(5), await listAt(8), await listAt(15, 'old')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(await listAt(15)).toEqual(await document.own('moveList', at(0, 15), QUERY));
});

test("a frame has the stored evaluation and each side's clock", async () => {
  const document = await open('[TimeControl "60"]\n\n1. e4 {[%eval 1] [%clk 0:00:58]} (1. d4) *\n');
  const look = async (position) => {
    const { game, frame } = await document.own('frame', position);
    return [game.evaluation, frame.scene.white.clock, frame.scene.black.clock];
  };
  expect(await look(at(0, 0))).toEqual([{ chances: 50 }, '01:00', '01:00']);
  expect(await look(at(2, 4))).toEqual([{ score: '+1', chances: 59.1 }, '00:58', '01:00']);
  expect((await look(at(2, 38)))[0]).toEqual({});
});
