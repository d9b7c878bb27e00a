import { expect, test, vi } from 'vitest';
import { fromLast, memo, memoWork, sameOrNew } from '../../core/work/memo';
import { finished } from '../../core/work/work';

test('a value is made once for each list of arguments, even if it is undefined', () => {
  const derive = vi.fn((_owner, kind) => (kind === 'none' ? undefined : {}));
  const valueOf = memo(derive);
  const [a, b] = [{}, {}];
  expect(valueOf.peek(a, 'x')).toBeUndefined();
  const values = [valueOf(a, 'x'), valueOf(b, 'x'), valueOf(a, 'y'), valueOf(a, b)];
  expect(new Set(values).size).toBe(4);
  expect(valueOf(a, 'x')).toBe(values[0]);
  expect(valueOf.peek(a, b)).toBe(values[3]);
  valueOf(a, 'none');
  valueOf(a, 'none');
  expect(derive).toHaveBeenCalledTimes(5);
});

test('work that was abandoned starts again, and two that overlap get the same object', () => {
  const valueOf = memoWork(function* () {
    yield;
    return {};
  });
  const key = {};
  const slower = valueOf(key);
  slower.next();
  expect(valueOf.peek(key)).toBeUndefined();
  const value = finished(valueOf(key));
  expect(finished(slower)).toBe(value);
  expect(valueOf(key).next()).toEqual({ done: true, value });
});

test('each owner keeps its list for as long as the items are the same', () => {
  const kept = fromLast(sameOrNew);
  const [owner, first] = [{}, [1, 2]];
  kept(owner, first);
  expect(kept({}, [1, 2])).not.toBe(first);
  expect(kept(owner, [1, 2])).toBe(first);
  expect(kept(owner, [1, 3])).toEqual([1, 3]);
  expect(kept(owner, [1])).toEqual([1]);
});
