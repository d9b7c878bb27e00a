// How well `review` names the motif that a mistake allows, against the themes of lichess's puzzles.
import { existsSync, readFileSync } from 'node:fs';
import { fileOf } from './inputs.mjs';
import { row, timed } from './tools.mjs';

/** @typedef {{ id: string, fen: string, mistake: string, themes: string[] }} Puzzle */
/** @typedef {{ themes: string[], allows: string[] }} Result */

const PUZZLES = '../shared/data/puzzles';
const TACTICS = [
  'backRankMate',
  'hangingPiece',
  'fork',
  'pin',
  'skewer',
  'discoveredAttack',
  'trappedPiece',
  'promotion',
];

/** @type {(name: string) => Puzzle[]} */
function puzzlesIn(name) {
  const [header, ...rows] = readFileSync(`${PUZZLES}/${name}`, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((cells) => {
    const [id, fen, moves, themes] = ['PuzzleId', 'FEN', 'Moves', 'Themes'].map(
      (column) => cells[header.indexOf(column)],
    );
    return { id, fen, mistake: moves.split(' ')[0], themes: themes.split(' ') };
  });
}

/** @type {(puzzle: Puzzle) => string} */
function gameOf({ id, fen, mistake }) {
  const [, turn, , , , number] = fen.split(' ');
  const move = `${number}${turn === 'w' ? '.' : '...'} ${mistake}`;
  return `[Event "${id}"]\n[SetUp "1"]\n[FEN "${fen}"]\n\n${move} *\n\n`;
}

/** @type {(puzzles: Puzzle[]) => Result[]} */
function reviewed(puzzles) {
  const path = fileOf('puzzles.pgn', puzzles.map(gameOf).join(''));
  const command = [process.execPath, 'dist/scoresheet.js', 'review', '--json', '--engine', 'built-in', path];
  /** @type {{ game: number, moves: { allows: string[] }[] }[]} */
  const records = timed(command, Infinity)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const allowed = new Map(records.map(({ game, moves }) => [game, moves[0]?.allows]));
  return puzzles.map(({ themes }, index) => ({ themes, allows: allowed.get(index + 1) ?? [] }));
}

/** @type {(part: number, whole: number) => string} */
const share = (part, whole) => (whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`);

/** @type {(name: string, motifs: string[], results: Result[]) => void} */
function report(name, motifs, results) {
  const cases = results.flatMap(({ themes, allows }) =>
    motifs.map((motif) => ({ isTheme: themes.includes(motif), isNamed: allows.includes(motif) })),
  );
  const named = cases.filter(({ isNamed }) => isNamed);
  const right = named.filter(({ isTheme }) => isTheme).length;
  const count = cases.filter(({ isTheme }) => isTheme).length;
  row(name, share(right, named.length), `recall ${share(right, count)} of ${count}`);
}

/** @type {() => void} */
export function benchMotifs() {
  if (!existsSync(PUZZLES)) return console.log(`Motifs: skipped, since ${PUZZLES} is missing`);
  // The detectors were tuned on the larger file.
  const tunedOn = new Set(puzzlesIn('lichess-1499.csv').map(({ id }) => id));
  const results = reviewed(puzzlesIn('lichess-500.csv').filter(({ id }) => !tunedOn.has(id)));
  console.log(`Motifs, ${results.length} puzzles: precision`);
  for (const motif of ['mate', ...TACTICS]) report(motif, [motif], results);
  report('all but mate', TACTICS, results);
}
