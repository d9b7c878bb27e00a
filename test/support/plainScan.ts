// Random games, and what a search of them must find, worked out with chess.js and no index.
import { Chess, DEFAULT_POSITION } from 'chess.js';
import fc from 'fast-check';
import { choices, movesIn, pickMove } from './games';

const STARTS = [
  ...Array(4).fill(DEFAULT_POSITION),
  'r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 9',
  'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
];
/** Few enough for games to transpose into each other, and to repeat positions. */
const BOOK = 'e4 d4 Nf3 Ng1 e5 exd6 O-O Be2 d5 Nf6 Ng8 e6 exd5'.split(' ');
const PLAYERS = ['Tal, Mihail', 'Tal,M', 'Réti, Richard', 'Talla, Vladimir'];

const positionOf = (chess) => chess.fen().split(' ', 4).join(' ');

function play(chess, choice) {
  const booked = movesIn(chess).filter((san) => BOOK.includes(san));
  const isBooked = booked.length > 0 && chess.moveNumber() < 5 && choice % 8 > 0;
  return chess.move(isBooked ? booked[(choice >> 3) % booked.length] : pickMove(chess, choice)).san;
}

export const modelGame = fc
  .record({
    start: fc.constantFrom(...STARTS),
    list: fc.oneof(choices(3), choices(10), choices(60)),
    white: fc.constantFrom(...PLAYERS),
    black: fc.constantFrom(...PLAYERS),
    year: fc.constantFrom('1960', '1961', '????'),
    result: fc.constantFrom('1-0', '0-1', '1/2-1/2', '*'),
    isDamaged: fc.constantFrom(false, false, false, true),
  })
  .map(({ start, list, isDamaged, ...tags }) => {
    const chess = new Chess(start);
    const [positions, sans, aside, words] = [[positionOf(chess)], [], [], []];
    for (const choice of list) {
      if (movesIn(chess).length === 0) break;
      const other = new Chess(chess.fen());
      sans.push(play(chess, choice));
      positions.push(positionOf(chess));
      words.push(sans.at(-1));
      if (choice % 11 > 0) continue;
      words.push(`(${play(other, choice + 12)})`);
      aside.push(positionOf(other));
    }
    if (isDamaged) words.push('Qa1xh9 e4');
    const { white, black, year, result } = tags;
    const setUp = start === DEFAULT_POSITION ? '' : `[FEN "${start}"]\n`;
    const heading = `[White "${white}"]\n[Black "${black}"]\n[Date "${year}.??.??"]\n[Result "${result}"]\n${setUp}`;
    return {
      ...tags,
      isDamaged,
      positions,
      sans,
      aside,
      text: `${heading}\n${words.join(' ')} ${result}\n\n`,
    };
  });

export function piecesIn(position) {
  const board = new Chess(`${position} 0 1`).board().flat().filter(Boolean);
  return board.map(({ type, color, square }) => (color === 'w' ? type.toUpperCase() : type) + square);
}

export function materialIn(position) {
  const army = (letters) => position.split(' ')[0].match(letters).sort().join('').toUpperCase();
  return [army(/[A-Z]/g), army(/[a-z]/g)].sort().join('v');
}

const surname = (name) => name.split(',')[0].replace('é', 'e').toLowerCase();

/** The manual's rule, for games that have no event, no round and no notes other than variations. */
function isCopy(one, other) {
  const [short, long] = one.sans.length <= other.sans.length ? [one, other] : [other, one];
  return (
    [one, other].every(mayHaveCopies) &&
    one.positions[0] === other.positions[0] &&
    ['white', 'black'].every((side) => surname(one[side]) === surname(other[side])) &&
    (one.year === other.year || [one.year, other.year].includes('????')) &&
    short.sans.every((san, at) => san === long.sans[at]) &&
    (short.sans.length === long.sans.length ||
      (['*', long.result].includes(short.result) && (long.result !== '*' || long.year !== '????')))
  );
}

function mayHaveCopies({ sans, positions, aside, isDamaged, year, result }) {
  const isSetUp = !DEFAULT_POSITION.startsWith(positions[0]);
  const isAnalysis = (aside.length > 0 || isDamaged) && year === '????' && result === '*';
  return sans.length >= (isSetUp ? 40 : 1) && !isAnalysis;
}

const richness = ({ sans, result, aside, year }) => [
  sans.length,
  result !== '*',
  aside.length,
  year !== '????',
];

function isRicher(one, other) {
  const [ours, theirs] = [one, other].map(richness);
  return ours.map((each, at) => each - theirs[at]).find(Boolean) > 0;
}

function withoutCopies(games, keepsNotes) {
  const [richest, dropped] = [[], new Set()];
  for (const game of games) {
    const at = richest.findLastIndex((each) => isCopy(each, game));
    if (at < 0) {
      richest.push(game);
      continue;
    }
    const [kept, poorer] = isRicher(game, richest[at]) ? [game, richest[at]] : [richest[at], game];
    richest[at] = kept;
    if (!keepsNotes || poorer.aside.length <= kept.aside.length) dropped.add(poorer);
  }
  return games.filter((game) => !dropped.has(game));
}

export function scan(games, filters, isListing = true) {
  const { player, white, since, result, fen, pieces, material, unique } = filters;
  const found = games.filter((game) => {
    const positions = isListing ? [...game.positions, ...game.aside] : game.positions;
    return (
      (!player || [game.white, game.black].map(surname).includes(player)) &&
      (!white || surname(game.white) === white) &&
      (!since || Number(game.year) >= since) &&
      (!result || game.result === result) &&
      (!fen || positions.includes(fen)) &&
      (!pieces || positions.some((each) => pieces.split(' ').every((one) => piecesIn(each).includes(one)))) &&
      (!material || positions.some((each) => materialIn(each) === material))
    );
  });
  return unique || !isListing ? withoutCopies(found, isListing) : found;
}

export function scanMoves(games, filters) {
  const found = scan(games, filters, false);
  const played = found.map((game) => ({ ...game, san: game.sans[game.positions.indexOf(filters.fen)] }));
  const moves = [...new Set(played.flatMap(({ san }) => san ?? []))].map((san) => {
    const own = played.filter((game) => game.san === san);
    const [white, draws, black] = ['1-0', '1/2-1/2', '0-1'].map(
      (result) => own.filter((game) => game.result === result).length,
    );
    return { san, games: own.length, white, draws, black };
  });
  return { games: found.length, moves: moves.sort((a, b) => b.games - a.games || (a.san < b.san ? -1 : 1)) };
}
