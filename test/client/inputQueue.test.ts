import { expect, test } from 'vitest';
import { InputQueue } from '../../client/webview/inputQueue';
import { flush } from './channel';

function page() {
  const sent = [];
  const replies = [];
  const queue = new InputQueue(() => sent.push('settled'));
  const send = (name) => sent.push(name) && queue.track(new Promise((resolve) => replies.push(resolve)));
  return {
    queue,
    sent,
    play: (move) => queue.whenSettled(() => send(move)),
    step: (name) => queue.inOrder(() => send(name)),
    async answer(count = 1) {
      for (const reply of replies.splice(0, count)) reply();
      await flush();
      return sent.join(' ');
    },
  };
}

test('quick input goes out in order, each after the answer to the last', async () => {
  const { play, answer } = page();
  ['a', 'b', 'c'].forEach(play);
  expect([await answer(0), await answer(), await answer(), await answer()]).toEqual([
    'a',
    'a b',
    'a b c',
    'a b c settled',
  ]);
});

test('input that waited for one file never reaches the next', async () => {
  const { queue, play, answer } = page();
  ['a', 'b'].forEach(play);
  queue.dropWaiting();
  expect(await answer()).toBe('a settled');
});

test('a step goes out at once, but never overtakes input that waits', async () => {
  const { play, step, answer } = page();
  ['1', '2'].forEach(step);
  play('a');
  ['3', '4'].forEach(step);
  play('b');
  expect([await answer(), await answer(), await answer(3)]).toEqual(['1 2', '1 2 a 3 4', '1 2 a 3 4 b']);
});
