// The board beside a book. The page reads and prints without it, and it needs no rules: each move carries its position.
import { diagramAddress, type Drawing } from '../../core/chess/steps/diagram';
import './book.css';
import './screen.css';
import './worksheet.css';

const BOARD_SIZE = 480;

const KEYS: Readonly<Record<string, string>> = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  Home: 'first',
  End: 'last',
  f: 'flip',
};

/** The reverse of `positionData`. */
function drawingOf({ dataset }: HTMLElement): Drawing {
  const fields = (dataset.board ?? '').split(',').map((field) => field.split(' ').filter(Boolean));
  const [[fen], lastMove, checks, written] = fields;
  const shapes = written.map((shape) => ({ colour: shape[0], from: shape.slice(1, 3), to: shape.slice(-2) }));
  return { fen, lastMove, checks, annotations: { shapes } };
}

/** The game's own element also serves as its start position. */
function gameOf(element: HTMLElement): HTMLElement {
  return element.closest('article') ?? element;
}

function momentIn(game: HTMLElement, number: string | undefined): HTMLElement {
  return game.querySelector(`[data-at="${number}"]`) ?? game;
}

/** A move comes before its variations, so the first that is found continues the line. */
function nextOf(moment: HTMLElement): HTMLElement | null {
  return gameOf(moment).querySelector(`[data-from="${moment.dataset.at}"]`);
}

function endOfLine(moment: HTMLElement): HTMLElement {
  let last = moment;
  for (const move of gameOf(moment).querySelectorAll<HTMLElement>('[data-from]')) {
    if (move.dataset.from === last.dataset.at) last = move;
  }
  return last;
}

function startBoard(panel: HTMLElement, picture: HTMLImageElement, first: HTMLElement): void {
  let current = first;

  function show(moment: HTMLElement): void {
    current.removeAttribute('aria-current');
    current = moment;
    current.setAttribute('aria-current', 'step');
    const drawing = drawingOf(moment);
    const flipped = gameOf(moment).hasAttribute('data-flipped');
    picture.src = diagramAddress(drawing, { size: BOARD_SIZE, title: '', flipped });
    picture.alt = drawing.fen;
  }

  function obey(command: string): void {
    const game = gameOf(current);
    if (command === 'flip') {
      game.toggleAttribute('data-flipped');
      return show(current);
    }
    if (command === 'first') show(game);
    if (command === 'previous') show(momentIn(game, current.dataset.from));
    if (command === 'next') show(nextOf(current) ?? current);
    if (command === 'last') show(endOfLine(current));
    (current === game ? game.firstElementChild : current)?.scrollIntoView({ block: 'nearest' });
  }

  document.addEventListener('click', ({ target }) => {
    const clicked = (target as Element).closest<HTMLElement>('button, [data-from], [data-shows], header');
    if (clicked instanceof HTMLButtonElement) obey(clicked.name);
    else if (clicked && gameOf(clicked).dataset.board)
      show(momentIn(gameOf(clicked), clicked.dataset.at ?? clicked.dataset.shows));
  });
  document.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(KEYS, event.key)) return;
    event.preventDefault();
    obey(KEYS[event.key]);
  });
  panel.hidden = false;
  show(first);
}

const panel = document.querySelector('aside');
const picture = panel?.querySelector('img');
const firstGame = document.querySelector<HTMLElement>('article[data-board]');
if (panel && picture && firstGame) startBoard(panel, picture, firstGame);
