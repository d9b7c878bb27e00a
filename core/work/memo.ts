// The one cache for derived values. A value is kept for as long as what it was made of, so nothing is ever invalidated.
import type { Work } from './work';

interface MemoChildren<Value> {
  get(key: unknown): MemoNode<Value> | undefined;
  set(key: unknown, child: MemoNode<Value>): void;
}

/** One for each list of arguments, and for each start of such a list. */
interface MemoNode<Value> {
  byObject?: MemoChildren<Value>;
  byPrimitive?: MemoChildren<Value>;
  isKnown?: boolean;
  value?: Value;
}

function childOf<Value>(node: MemoNode<Value>, key: unknown): MemoNode<Value> {
  const isObject = typeof key === 'object' && key !== null;
  const children: MemoChildren<Value> = isObject
    ? (node.byObject ??= new WeakMap())
    : (node.byPrimitive ??= new Map());
  let child = children.get(key);
  if (!child) children.set(key, (child = {}));
  return child;
}

export interface Memo<Keys extends unknown[], Value> {
  (...keys: Keys): Value;
  /** The value, if it has been made already. */
  peek(...keys: Keys): Value | undefined;
}

/**
 * Calls `derive` once for each list of arguments, told apart by identity. The arguments must never change. Any that is
 * not an object must have only a few values, since those are never collected.
 */
export function memo<Keys extends [object, ...unknown[]], Value>(
  derive: (...keys: Keys) => Value,
): Memo<Keys, Value> {
  const root: MemoNode<Value> = {};
  function get(...keys: Keys): Value {
    const node = keys.reduce(childOf<Value>, root);
    if (!node.isKnown) {
      node.value = derive(...keys);
      node.isKnown = true;
    }
    return node.value as Value;
  }
  return Object.assign(get, { peek: (...keys: Keys) => keys.reduce(childOf<Value>, root).value });
}

/** The same for long work. Work that is abandoned halfway leaves nothing behind. */
export function memoWork<Keys extends [object, ...unknown[]], Value>(
  derive: (...keys: Keys) => Work<Value>,
): ((...keys: Keys) => Work<Value>) & Pick<Memo<Keys, Value>, 'peek'> {
  const entryFor = memo<Keys, { done?: { value: Value } }>(() => ({}));
  function* get(...keys: Keys): Work<Value> {
    const entry = entryFor(...keys);
    if (entry.done) return entry.done.value;
    const value = yield* derive(...keys);
    // Another caller may have finished first, and all must get the same object.
    entry.done ??= { value };
    return entry.done.value;
  }
  return Object.assign(get, { peek: (...keys: Keys) => entryFor(...keys).done?.value });
}

/** For a value that is quicker to make from the last one. `derive` gets the last that it made for the same owner. */
export function fromLast<Input, Value>(
  derive: (input: Input, last: Value | undefined) => Value,
): (owner: object, input: Input) => Value {
  const entryFor = memo<[object], { last?: Value }>(() => ({}));
  return (owner, input) => {
    const entry = entryFor(owner);
    entry.last = derive(input, entry.last);
    return entry.last;
  };
}

/** The last list if the new one has the same items, so that what was derived from it is found again. */
export function sameOrNew<Item>(list: readonly Item[], last: readonly Item[] | undefined): readonly Item[] {
  return last?.length === list.length && list.every((item, at) => item === last[at]) ? last : list;
}
