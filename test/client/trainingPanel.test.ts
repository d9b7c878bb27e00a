// The training tab's host, as its page sees it through the link.
import { beforeEach, expect, test, vi } from 'vitest';
import { AnswerHider } from '../../client/src/training/answerHider';
import { TrainingPanel } from '../../client/src/training/panel';
import { channel, fakePanel, flush } from './channel';
import { fakeServer } from './fakeServer';
import { Uri, user } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));

let page, loadPage, panel, training, answerHider, save;
const turnOf = (played, phase = 'asking') => ({ session: { played, phase }, view: played });
const answer = (move, turn) => page.host.answer({ input: { kind: 'move', move }, turn });

beforeEach(async () => {
  user.reset();
  const connection = fakeServer({
    'scoresheet/trainingTurn': ({ session, input }) =>
      input?.move === 'Ke9' ? { refusal: 'No such square' } : turnOf(session.played + (input?.move ?? '')),
  });
  const link = channel();
  ({ loadPage } = link);
  panel = fakePanel(link.webview);
  answerHider = new AnswerHider();
  save = vi.fn(async () => undefined);
  const services = { connection, answerHider, context: { extensionUri: Uri.parse('file:///extension') } };
  training = new TrainingPanel(panel, turnOf('').session, services, { save });
  page = loadPage();
  await flush();
});

test('an answer counts once, and only for the question that it was given to', async () => {
  await Promise.all([answer('e4', 0), answer('d4', 0)]);
  expect([page.last('show'), save.mock.calls.length]).toEqual([{ view: 'e4', turn: 1 }, 1]);
});

test('the next question waits for the record, and carries its warning to a new page too', async () => {
  let finish;
  save.mockReturnValue(new Promise((resolve) => (finish = resolve)));
  void answer('e4', 0);
  await flush();
  expect(page.last('show').turn).toBe(0);
  finish('The disk is full');
  page = loadPage();
  await flush();
  expect(page.last('show')).toEqual({ view: 'e4', turn: 1, warning: 'The disk is full' });
});

test('a refused answer gives its reason, and uses up no turn', async () => {
  expect([await answer('Ke9', 0), await answer('e4', 0), page.last('show').view]).toEqual([
    'No such square',
    null,
    'e4',
  ]);
});

test('the texts are hidden until the session is over', async () => {
  expect(answerHider.isHiding).toBe(true);
  training.replace(turnOf('', 'over'));
  await flush();
  expect(answerHider.isHiding).toBe(false);
});
