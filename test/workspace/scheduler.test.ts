import { describe, expect, test } from 'vitest';
import { DelayedJob } from '../../workspace/scheduling/delayedJob';
import { Scheduler } from '../../workspace/scheduling/scheduler';
import { TestClock, deferred } from '../support/clock';

function setUp() {
  const clock = new TestClock();
  const [done, errors] = [[], []];
  const scheduler = new Scheduler(clock, (error) => errors.push(error));
  /** Each step takes 3 ms. */
  const run = (priority, name, steps, about) =>
    scheduler.run(
      priority,
      (task) =>
        task.run(
          (function* () {
            for (let step = 0; step < steps; step++) {
              done.push(name);
              clock.advance(3);
              yield;
            }
          })(),
        ),
      about,
    );
  return { clock, scheduler, run, errors, order: () => done.join('') };
}

test('long work goes in slices, and lets other work in between', async () => {
  const { run, order } = setUp();
  await Promise.all([run('urgent', 'a', 6), run('urgent', 'b', 2)]);
  expect(order()).toBe('aabbaaaa');
});

test.each([
  ['document', 'ppddppppdd'],
  ['background', 'ppdppppddd'],
  ['urgent', 'ppddppddpp'],
])('beside the search for problems, %s work runs as %s', async (priority, expected) => {
  const { run, order } = setUp();
  await Promise.all([run('problems', 'p', 6), run(priority, 'd', 4)]);
  expect(order()).toBe(expected);
});

test('background work rests for 25 ms after a key', async () => {
  const { clock, scheduler, run, order } = setUp();
  scheduler.noteKeystroke();
  const work = run('background', 'b', 2);
  for (let turn = 0; turn < 3; turn++) await clock.nextTurn();
  clock.advance(21);
  await clock.nextTurn();
  expect(order()).toBe('b');
  clock.advance(1);
  await work;
  expect(order()).toBe('bb');
});

test('only the work about an outdated document is given up', async () => {
  const { scheduler, run, order } = setUp();
  const [old, other] = [{}, {}];
  const all = Promise.allSettled([run('document', 'a', 4, old), run('document', 'b', 4, other)]);
  scheduler.cancelTasksAbout(old);
  expect(await all).toMatchObject([{ reason: { reason: 'outdated' } }, { status: 'fulfilled' }]);
  expect(order()).toBe('aabbbb');
});

test('a failure that nobody waits for is logged, and a cancellation is not', async () => {
  const { scheduler, errors } = setUp();
  await scheduler.start('urgent', () => Promise.reject('broken'));
  await scheduler.start('urgent', (task) => (task.cancel(), task.pause()));
  expect(errors).toEqual(['broken']);
});

test('a deadline gives up on a late promise, and leaves no timer for an early one', async () => {
  const { clock, scheduler } = setUp();
  const late = scheduler.until(50, deferred().promise);
  expect(await scheduler.until(100, Promise.resolve('early'))).toBe('early');
  clock.advance(50);
  expect(await late).toBeUndefined();
  expect(clock.fireNext()).toBe(false);
});

describe('a delayed job', () => {
  function job(ending = undefined) {
    const { clock, scheduler } = setUp();
    const tasks = [];
    return { clock, tasks, delayed: new DelayedJob(scheduler, 300, (task) => (tasks.push(task), ending)) };
  }

  test.each([
    ['restart', 500],
    ['schedule', 300],
  ])('asked again by %s after 200 ms, starts once, at %i ms', (again, time) => {
    const { clock, tasks, delayed } = job();
    delayed.schedule();
    clock.advance(200);
    delayed[again]();
    clock.advance(time - 201);
    expect(tasks).toHaveLength(0);
    clock.advance(1);
    expect([tasks.length, clock.fireNext()]).toEqual([1, false]);
  });

  test.each([
    ['restart', true],
    ['schedule', false],
  ])('asked again by %s while it runs, runs again only after that', async (again, isCancelled) => {
    const ending = deferred();
    const { clock, tasks, delayed } = job(ending.promise);
    delayed.schedule();
    clock.advance(300);
    delayed[again]();
    clock.advance(1000);
    expect(tasks.map(({ signal }) => signal.aborted)).toEqual([isCancelled]);
    ending.resolve();
    await clock.nextTurn();
    clock.advance(300);
    expect(tasks).toHaveLength(2);
  });
});
