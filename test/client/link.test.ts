import { expect, test } from 'vitest';
import { PageLink } from '../../client/link';
import { channel, flush, subscriber } from './channel';

function linked() {
  const { webview, loadPage } = channel();
  const replies = [];
  const streams = [];
  const methods = {
    slow: () => new Promise((resolve) => replies.push(resolve)),
    stream: (_, stream) => new Promise(() => streams.push(stream)),
  };
  const link = new PageLink(webview, methods, () => link.page.hello({ to: 'you' }));
  return { link, loadPage, replies, streams };
}

test('each reply goes to its own request, in whatever order they come', async () => {
  const { loadPage, replies } = linked();
  const { host, calls } = loadPage();
  const answers = Promise.all([host.slow({}), host.slow({})]);
  await flush();
  replies[1]('second');
  replies[0]('first');
  expect([await answers, calls]).toEqual([['first', 'second'], [['hello', { to: 'you' }]]]);
});

test('a reply for an old page never reaches the new one, whose request has the same id', async () => {
  const { loadPage, replies } = linked();
  void loadPage().host.slow({});
  await flush();
  const answer = loadPage().host.slow({});
  await flush();
  replies[0]('old');
  await flush();
  replies[1]('new');
  expect(await answer).toBe('new');
});

test('a subscription gives values until the page ends it, even one that was on its way', async () => {
  const { loadPage, streams } = linked();
  const mine = subscriber();
  void loadPage().host.stream({}, mine);
  await flush();
  streams[0].next(1);
  await flush();
  streams[0].next(2);
  mine.end();
  await flush();
  expect([mine.values, streams[0].signal.aborted]).toEqual([[1], true]);
});

test("a new page ends the old page's subscriptions", async () => {
  const { loadPage, streams } = linked();
  void loadPage().host.stream({}, subscriber());
  await flush();
  loadPage();
  expect(streams[0].signal.aborted).toBe(true);
});

test('a call that arrives just before the panel closes still runs, but starts no subscription', async () => {
  const { link, loadPage, replies, streams } = linked();
  const { host } = loadPage();
  void host.slow({});
  void host.stream({}, subscriber());
  link.dispose();
  await flush();
  expect([replies.length, streams.length]).toEqual([1, 0]);
});

test('the host can wait for the calls that have arrived', async () => {
  const { link, loadPage, replies } = linked();
  const { host } = loadPage();
  for (let count = 0; count < 3; count++) void host.slow({});
  await link.callsStarted();
  expect(replies).toHaveLength(3);
});
