import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dance } from '../../core/games/droids/dance';
import { playTick } from '../../core/games/droids/pilots';
import { rewinderFrom } from '../../core/games/droids/replay';
import { effectOn, hadMishap, poseOf } from '../../core/games/droids/sentences';
import { restore, snapshotOf } from '../../core/games/droids/snapshot';
import { crowd, danced, worldOf } from './support';

const standings = (dance) => dance.world.robots.map((_, robot) => poseOf(dance, robot));
const mishaps = (dance) =>
  [...dance.squares.keys()].filter((i) => hadMishap(dance, i)).map((i) => effectOn(dance, i));

const worlds = fc
  .record({ seed: fc.nat(), spread: fc.constantFrom(7, 10_000), robots: fc.nat(14), trails: fc.boolean() })
  .map(({ seed, ...rest }) =>
    worldOf(
      crowd(seed, { side: 7, obstacles: 4, ticks: 60, pilots: ['', 'AI', 'FFLFFRF.FFLFLFFF'], ...rest }),
    ),
  );

describe('the rules', () => {
  test('robots act in number order', () => {
    expect(standings(danced('5 0\n1 0 E\nF\n0 0 E\nF'))).toEqual(['2 0 E', '1 0 E']);
    const blocked = danced('5 0\n0 0 E\nF\n1 0 E\nF');
    expect(standings(blocked)).toEqual(['0 0 E', '2 0 E']);
    expect(mishaps(blocked)).toEqual(['Robot ID0 Collision en (1, 0)']);
  });

  test('a cancelled step uses up its order, and disables nobody', () => {
    expect(standings(danced('1 1\n0 1 #\n0 0 N\nFRFF'))).toEqual(['1 0 E']);
  });

  test.each([
    [0, '1 0 E out'],
    [5, '1 0 E out'],
    [6, '1 0 E'],
  ])('entering a colour %i ticks after it was left gives %j', (wait, standing) => {
    expect(standings(danced(`// trails: on\n5 0\n1 0 E\nF\n0 0 E\n${'.'.repeat(wait)}F`))[1]).toBe(standing);
  });

  test('a robot may cross its own colour, and one that is out stays put and blocks', () => {
    expect(standings(danced('// trails: on\n5 0\n0 0 E\nFLLF'))).toEqual(['0 0 W']);
    const dance = danced('// trails: on\n5 0\n1 0 E\nFLLF\n0 0 E\nFLLF');
    expect(standings(dance)).toEqual(['2 0 W', '1 0 E out']);
    expect(mishaps(dance)).toEqual(['Robot ID0 Collision en (1, 0)']);
  });

  test('a random draw does not depend on the other robots or the grid', () => {
    const ordersOf = (text) => Array.from({ length: 30 }, (_, tick) => danced(text, tick + 1).orders[0]);
    const alone = ordersOf('// seed: 5\n9 9\n1 1 N');
    expect(ordersOf('// seed: 5\n2 2\n0 0 S\n1 1 N\n2 2 #')).toEqual(alone);
    expect(ordersOf('// seed: 6\n9 9\n1 1 N')).not.toEqual(alone);
  });

  test('no two things share a square, and every tick agrees with a plain model of the rules', () => {
    fc.assert(
      fc.property(worlds, (world) => {
        const { width, height, obstacles } = world;
        const dance = Dance.start(world);
        const model = world.robots.map(({ square, heading }) => ({ square, heading, isOut: false }));
        const colours = new Map();
        for (let tick = 1; tick <= world.ticks; tick++) {
          playTick(dance);
          model.forEach((robot, id) => {
            const order = robot.isOut ? '.' : '.LRF'[dance.orders[id]];
            robot.heading = (robot.heading + ({ L: 3, R: 1 }[order] ?? 0)) % 4;
            const x = (robot.square % width) + [0, 1, 0, -1][robot.heading];
            const y = Math.floor(robot.square / width) + [1, 0, -1, 0][robot.heading];
            const to = y * width + x;
            if (order !== 'F' || x < 0 || y < 0 || x >= width || y >= height) return;
            if (obstacles.includes(to) || model.some(({ square }) => square === to)) return;
            if (world.hasTrails) colours.set(robot.square, { id, tick });
            robot.square = to;
            robot.isOut = colours.has(to) && colours.get(to).id !== id && tick <= colours.get(to).tick + 5;
          });
          const actual = model.map((_, id) => ({
            square: dance.squares[id],
            heading: dance.headings[id],
            isOut: dance.isOut(id),
          }));
          expect(JSON.stringify(actual)).toBe(JSON.stringify(model));
          expect(new Set([...dance.squares, ...obstacles]).size).toBe(model.length + obstacles.length);
        }
      }),
    );
  });

  test('memory does not follow the area', () => {
    const bytes = (spread) => Dance.bytesFor(worldOf(crowd(1, { spread })));
    expect(bytes(10_000)).toBe(bytes(12));
  });
});

describe('saving and rewinding', () => {
  test('a run saved at any tick and resumed equals an unbroken one', () => {
    fc.assert(
      fc.property(worlds, fc.nat(60), (world, cut) => {
        const unbroken = Dance.start(world);
        while (unbroken.tick < cut) playTick(unbroken);
        const resumed = restore(world, JSON.parse(JSON.stringify(snapshotOf(unbroken))));
        const [told, retold] = [unbroken, resumed].map((dance) => {
          const lines = [];
          while (dance.tick < world.ticks) {
            playTick(dance);
            lines.push(...mishaps(dance));
          }
          return [lines, snapshotOf(dance)];
        });
        expect(retold).toEqual(told);
      }),
    );
  });

  test.each([
    ['a tick past the end', { tick: 3 }],
    ['a missing robot', { robots: [[0, 0, 0, 0]] }],
    [
      'two on a square',
      {
        robots: [
          [0, 0, 0, 0],
          [0, 0, 1, 0],
        ],
      },
    ],
    [
      'a robot on an obstacle',
      {
        robots: [
          [0, 0, 0, 0],
          [3, 3, 1, 0],
        ],
      },
    ],
    [
      'a robot outside',
      {
        robots: [
          [0, 0, 0, 0],
          [6, 0, 1, 0],
        ],
      },
    ],
    ['a trail from the future', { trails: [[2, 2, 0, 2]] }],
    [
      'two colours on a square',
      {
        trails: [
          [2, 2, 0, 1],
          [2, 2, 1, 1],
        ],
      },
    ],
    ['no list', { trails: null }],
  ])('a state with %s is refused', (_, change) => {
    const dance = danced('// trails: on\n5 5\n0 0 N\nFF\n1 0 N\nFF\n3 3 #', 1);
    expect(restore(dance.world, snapshotOf(dance))).toBeDefined();
    expect(restore(dance.world, { ...snapshotOf(dance), ...change })).toBeUndefined();
  });

  test('ticks may be visited in any order, also from a resumed start', () => {
    const text = crowd(3, { ticks: 400 });
    const rewinder = rewinderFrom(danced(text, 30), 400);
    for (const tick of [400, 30, 95, 94, 93, 300, 158, 159]) {
      expect(snapshotOf(rewinder.at(tick))).toEqual(snapshotOf(danced(text, tick)));
    }
  });
});

describe('the survival player', () => {
  test('over 200 crowded worlds, it is put out at most a fifth as often as random robots, and covers as much', () => {
    const [random, survival] = [0, 1].map(() => ({ out: 0, squares: 0 }));
    for (let seed = 0; seed < 200; seed++) {
      const dance = Dance.start(worldOf(crowd(seed)));
      const visited = Array.from(dance.squares, (square) => new Set([square]));
      while (dance.tick < dance.world.ticks) {
        playTick(dance);
        visited.forEach((squares, robot) => squares.add(dance.squares[robot]));
      }
      visited.forEach((squares, robot) => {
        const side = robot % 2 === 0 ? random : survival;
        side.out += Number(dance.isOut(robot));
        side.squares += squares.size;
      });
    }
    expect(random.out).toBeGreaterThan(0);
    expect(survival.out * 5).toBeLessThanOrEqual(random.out);
    expect(survival.squares).toBeGreaterThanOrEqual(random.squares);
  });

  test('with any way open, it never goes long without a step', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const dance = Dance.start(worldOf(crowd(seed, { side: 5, robots: 1, obstacles: 1, pilots: ['AI'] })));
        for (let stillFor = 0; dance.tick < 200;) {
          const before = dance.squares[0];
          playTick(dance);
          stillFor = dance.squares[0] === before ? stillFor + 1 : 0;
          expect(stillFor).toBeLessThanOrEqual(4);
        }
      }),
    );
  });

  test('it turns away from a dead end', () => {
    for (let seed = 0; seed < 30; seed++) {
      const dance = danced(`// seed: ${seed}\n9 9\n5 5 N\nAI\n4 6 #\n6 6 #\n4 7 #\n6 7 #\n5 8 #`, 1);
      expect(standings(dance)[0]).toMatch(/^5 5 /);
    }
  });
});
