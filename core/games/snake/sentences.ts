import { t } from '../../text/l10n';
import type { SnakeGame } from './game';

function stepOf({ snake, blocked }: SnakeGame): string {
  if (blocked !== undefined) return t('The snake waits to be turned');
  const steps = [
    t('The snake goes up'),
    t('The snake goes right'),
    t('The snake goes down'),
    t('The snake goes left'),
  ];
  return steps[snake.heading ?? 0];
}

function hitOf({ hit, lives }: SnakeGame): string {
  if (hit === 'obstacle') return t('The snake hits an obstacle');
  if (hit === 'body') return t('The snake bites itself');
  return lives > 0 ? t('The snake passes through the wall') : t('The snake hits the wall');
}

/** How the game ended, if it has. */
export function endingText({ ending, snake, rival }: SnakeGame): string | undefined {
  if (!ending) return undefined;
  if (!rival) return ending === 'full' ? t('The field is full: the snake wins') : t('Game over');
  if (snake.score === rival.score) return t('A draw, {0} to {1}', snake.score, rival.score);
  return snake.score > rival.score
    ? t('The player wins, {0} to {1}', snake.score, rival.score)
    : t('The rival wins, {0} to {1}', rival.score, snake.score);
}

/** What is worth telling of the last tick: nothing, if the snake only moved. */
export function eventsOf(game: SnakeGame): string[] {
  const { hit, eater, ending, lives } = game;
  const events = [
    hit && hitOf(game),
    hit && lives > 0 && t('Lives left: {0}', lives),
    eater === 'snake' && t('The snake eats fruit {0}', game.snake.score),
    eater === 'rival' && t('The rival eats fruit {0}', game.rival?.score ?? 0),
    ending === 'trapped' && t('The snake has no move left'),
    ending === 'rivalTrapped' && t('The rival has no move left'),
    endingText(game),
  ];
  return events.filter((event) => typeof event === 'string');
}

export function sentence(game: SnakeGame): string {
  if (game.tick === 0) return t('Start');
  return `${game.tick}. ${eventsOf(game).join('. ') || stepOf(game)}`;
}
