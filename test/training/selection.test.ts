import { expect, test } from 'vitest';
import { finished } from '../../core/work/work';
import { TrainingProgress } from '../../core/training/progress';
import { MOST_DUE, MOST_NEW, select } from '../../core/training/selection';

const NOW = Date.UTC(2026, 0, 5);

/** One card for each letter: `n` is new, `m` was missed, and `r` was just right. */
function selected(letters) {
  const progress = new TrainingProgress();
  const cards = [...letters].map((letter, index) => {
    const position = letter + index;
    if (letter !== 'n') progress.add({ position, move: 'e2e4', time: NOW, right: letter === 'r' });
    return { position, moves: ['e2e4'], task: () => ({ title: position, questions: [] }) };
  });
  const { entries, beyond } = finished(select(cards, progress, NOW));
  return { asked: entries.map(({ task, standing }) => `${task.title} ${standing}`), beyond };
}

test('what is due comes before what is new, and what is known is left alone', () => {
  expect(selected('nrmnm').asked).toEqual(['m2 due', 'm4 due', 'n0 fresh', 'n3 fresh']);
});

test('a session takes few new positions, and none while there is a backlog', () => {
  expect(selected('n'.repeat(MOST_NEW + 3)).beyond).toEqual({ due: 0, fresh: 3 });
  expect(selected(`nn${'m'.repeat(MOST_DUE + 1)}`).beyond).toEqual({ due: 1, fresh: 2 });
});

test('with nothing due or new, it asks ahead of time', () => {
  expect(selected('rr').asked).toEqual(['r0 extra', 'r1 extra']);
});
