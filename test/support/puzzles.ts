// Rows in the shape of lichess's puzzle file, made up for the tests.
export const PUZZLE_HEADER =
  'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags';

export const BACK_RANK_ROW =
  'aaaa1,6k1/p4ppp/8/8/8/8/8/R3R1K1 b - - 0 30,a7a6 e1e8,650,80,95,120,backRankMate mate mateIn1,https://lichess.org/AAAAAAAA/black#60,';
export const FORK_ROW =
  'aaaa2,r3k3/7p/8/3N4/8/8/8/4K3 b - - 3 40,h7h6 d5c7 e8d7 c7a8,1400,75,88,5000,endgame fork short,https://lichess.org/BBBBBBBB#79,Caro-Kann_Defense';

export const puzzleFile = (...rows) => `${[PUZZLE_HEADER, ...rows].join('\n')}\n`;

/** Mates in one that all differ: up to 6 ** 4 ways to place four pawns that have no part in them. */
export function mateRow(number, themes = 'mate mateIn1') {
  const pawns = [1, 6, 36, 216].map((place) => Math.floor(number / place) % 6);
  const ranks = [5, 4, 3, 2, 1].map((rank) =>
    `${pawns.map((each) => (each === rank ? 'P' : '1')).join('')}1111`.replace(
      /1+/g,
      (gap) => `${gap.length}`,
    ),
  );
  const fen = `6k1/p4ppp/${ranks.join('/')}/4R1K1 b - - 0 30`;
  return `m${number},${fen},g8h8 e1e8,${600 + (number % 1000)},80,90,10,${themes},https://lichess.org/CCCCCCCC#60,`;
}
