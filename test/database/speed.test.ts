import { expect, test } from 'vitest';
import { SPEEDS } from '../../core/database/speed';
import { openDatabase } from '../../library/index';
import { folderWith } from '../support/folder';

const gameWith = (tags) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n1. e4 *\n\n`;
const opened = (...games) => openDatabase([folderWith({ 'a.pgn': games.map(gameWith).join('') })]);

async function speedOf(tags) {
  const database = await opened(tags);
  const found = [];
  for (const speed of SPEEDS) if (await database.count({ speed })) found.push(speed);
  return found.join() || 'none';
}

test.each([
  ['15+0', 'bullet'],
  ['10+0.05', 'bullet'],
  ['0+2', 'bullet'],
  ['120+1', 'bullet'],
  ['179', 'bullet'],
  ['60+3', 'blitz'],
  ['180+2', 'blitz'],
  ['479', 'blitz'],
  ['480', 'rapid'],
  ['900+10', 'rapid'],
  ['1499', 'rapid'],
  ['900+15', 'classical'],
  ['40/7200:3600', 'classical'],
  ['1/86400', 'correspondence'],
  ['3 days', 'correspondence'],
  ['90+30', 'classical'],
  ['15+10', 'rapid'],
  ['3+2', 'blitz'],
  ['G/15;d5', 'rapid'],
  ['90min+30s', 'classical'],
  ["3'+2", 'blitz'],
  ['2h', 'classical'],
  ['-', 'none'],
  ['?', 'none'],
])('the time control %s is %s', async (TimeControl, speed) => {
  expect(await speedOf({ TimeControl })).toBe(speed);
});

test.each([
  [{ Event: 'Rated UltraBullet game' }, 'bullet'],
  [{ Event: 'Titled Tue 2nd Jan Early', Site: 'chess.com INT' }, 'blitz'],
  [{ Event: 'chess.com Speed 1m+1spm 2017' }, 'bullet'],
  [{ Event: "Hoogovens 5'" }, 'blitz'],
  [{ Event: 'LCC Super Rapidplay', TimeControl: '?' }, 'rapid'],
  [{ Event: "EU-ch Rapid-30'" }, 'rapid'],
  [{ Event: 'Rápidas de Lima' }, 'rapid'],
  [{ Event: 'Match g/10+10' }, 'rapid'],
  [{ Event: 'Amber', EventType: 'tourn (rapid)' }, 'rapid'],
  [{ Event: 'URS-ch corr' }, 'correspondence'],
  [{ Event: 'Rated Correspondence game', TimeControl: '-' }, 'correspondence'],
  [{ Event: 'World Blitz', TimeControl: '900+10' }, 'rapid'],
  [{ Event: 'Club Blitz', TimeControl: '5+0' }, 'blitz'],
  [{ Event: 'Rated Rapid game', TimeControl: '90+30' }, 'rapid'],
  [{ Event: 'Corus', Site: 'Wijk aan Zee NED' }, 'classical'],
  [{ Event: 'Grand Rapids Open' }, 'classical'],
  [{ Event: "U12's Cup '98" }, 'classical'],
  [{ Event: 'Skilling Open', Site: 'chess24.com INT' }, 'none'],
  [{ Event: 'Norway Armageddon' }, 'none'],
  [{ Event: 'Paris Rapid & Blitz' }, 'none'],
  [{ Event: 'Club evening', TimeControl: '-' }, 'none'],
  [{ Event: '?' }, 'none'],
])('%j is %s', async (tags, speed) => {
  expect(await speedOf(tags)).toBe(speed);
});

test('takes several speeds, can be negated, and refuses another word', async () => {
  const database = await opened(
    { TimeControl: '60' },
    { TimeControl: '300' },
    { TimeControl: '600' },
    { Event: '?' },
  );
  expect(await database.count({ speed: 'Blitz|rapid' })).toBe(2);
  expect(await database.count({ not: 'speed:blitz' })).toBe(3);
  await expect(async () => database.count({ speed: 'fast' })).rejects.toThrow(/fast. is no speed/);
});
