// Games as chessops sees them: the judge of whether anything was lost.
import { Chess } from 'chess.js';
import { parsePgn } from 'chessops/pgn';
import { choices, movesIn, pickMove } from './games';

function plain({ data, children }) {
  const { san, nags = [], comments = [], startingComments = [] } = data;
  return { san, nags, comments, startingComments, children: children.map(plain) };
}

export const seenByChessops = (text) =>
  parsePgn(text).map(({ headers, comments = [], moves }) => ({
    tags: Object.fromEntries(headers),
    comments,
    children: moves.children.map(plain),
  }));

const GAPS = [' ', ' ', ' ', '\n', '\n  ', '  '];
const NOTES = [
  '!',
  '?!',
  ' $14',
  '\n$1',
  ' {a note}',
  '\n{ [%cal Ge2e4] }\n',
  ' {two\nlines} $16',
  ' ; to the end\n',
  '\n% escaped\n',
];

/** A valid game that every reader takes, with line breaks, comments and variations wherever they may stand. */
export const wrappedGame = choices(30).map((list) => {
  let chess = new Chess();
  let before;
  const open = [];
  const parts = ['[Event "A"]\n\n'];
  const add = (choice, word) =>
    parts.push(parts.at(-1).endsWith('\n') ? '' : GAPS[choice % GAPS.length], word);
  for (const [index, choice] of [1, ...list].entries()) {
    if (choice % 4 === 0 && before) {
      open.push([chess, before]);
      [chess, before] = [new Chess(before), undefined];
      add(choice >> 2, choice % 3 === 0 ? `({start ${index}}` : '(');
    } else if (choice % 4 === 1 && open.length > 0) {
      [chess, before] = open.pop();
      parts.push(choice % 5 === 0 ? `) {late ${index}}` : ')');
      continue;
    }
    if (movesIn(chess).length === 0) continue;
    if (chess.turn() === 'w' || choice % 3 > 0)
      add(choice >> 3, `${chess.moveNumber()}${chess.turn() === 'w' ? '.' : '...'}`);
    before = chess.fen();
    add(choice >> 5, chess.move(pickMove(chess, choice)).san + (NOTES[choice % 19] ?? ''));
  }
  return `${parts.join('')}${')'.repeat(open.length)} *\n`;
});
