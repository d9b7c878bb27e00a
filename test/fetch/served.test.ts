import fc from 'fast-check';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatPgn } from '../../core/chess/pgn/format';
import { GameCollector } from '../../core/fetch/served';
import { applyEdits } from '../../core/text/edits';
import { DATA, lacksData } from '../support/machine';
import { chapter, lichessGame } from '../support/sites';

const GAMES = [
  lichessGame(1).pgn,
  lichessGame(2, { moves: '', Result: '1-0' }).pgn,
  chapter('chapter1', '{ It ended 1-0\nor *\n} 1. e4!? (1. d4 { [%cal Gd2d4] }) 1... e5'),
  chapter('chapter2', '1. e4', { Result: '0-0' }),
  chapter('chapter3', '', { Result: '1/2-0' }),
];
const REPLY = GAMES.map((game) => `${game}\n\n\n`).join('');

function collected(pieces) {
  const collector = new GameCollector();
  const games = [...pieces.flatMap((piece) => collector.add(piece)), ...collector.finish()];
  return { games, texts: games.map(({ text }) => text), isDamaged: collector.isDamaged };
}

test('a reply that ends at any character gives its whole games, and says whether one was cut', () => {
  for (let length = 0; length <= REPLY.length; length++) {
    const text = REPLY.slice(0, length);
    const whole = GAMES.filter((game) => text.includes(game));
    const isDamaged = text.trim() !== whole.join('\n\n\n');
    expect(collected([text]), text).toMatchObject({ texts: whole, isDamaged });
  }
});

test('where the pieces of a reply end makes no difference', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(REPLY.length), { maxLength: 60 }), (cuts) => {
      const pieces = [0, ...cuts.sort((a, b) => a - b)].map((start, at) => REPLY.slice(start, cuts[at]));
      expect(collected(pieces)).toMatchObject({ texts: GAMES, isDamaged: false });
    }),
  );
  expect(collected([...REPLY]).texts).toEqual(GAMES);
});

test('half a game in the middle of a reply is not handed out, nor passed over', () => {
  const reply = `${GAMES[0]}\n\n${GAMES[0].slice(0, -30)}\n\n${GAMES[1]}\n`;
  expect(collected([reply])).toMatchObject({ texts: [GAMES[0]], isDamaged: true });
});

test.skipIf(lacksData())("lichess's own exports are whole, and formatting keeps their fingerprints", () => {
  const names = readdirSync(join(DATA, 'pgn')).filter((name) =>
    /^lichess-(study|export|crazy|db)/.test(name),
  );
  expect(names.length).toBeGreaterThan(5);
  for (const name of names) {
    const text = readFileSync(join(DATA, 'pgn', name), 'utf8');
    const { games, isDamaged } = collected(text.match(/[^]{1,500}/g));
    expect([games.length, isDamaged], name).toEqual([text.match(/^\[Event /gm).length, false]);
    const formatted = applyEdits(text, formatPgn(text, { continues: false }).edits).replace(/\r?\n/g, '\r\n');
    const fingerprints = (all) => all.map(({ fingerprint }) => fingerprint);
    expect(fingerprints(collected([formatted]).games), name).toEqual(fingerprints(games));
  }
});
