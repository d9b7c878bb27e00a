// npm run bench -- [--only commands,clocks,growth,libraries,positions,database,large,chessbase,puzzles,typing,server,repertoire,chapters,costs,merge,git,repair,chess,reading,engine,motifs] [FILE.pgn…]
import { existsSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import '../scripts/project.mjs';
import { benchChapterCosts } from './chapterCosts.mjs';
import { benchChessBase } from './chessbase.mjs';
import {
  benchCheck,
  benchChess,
  benchGrowth,
  benchLibraries,
  benchPositions,
  benchWriting,
  pgnExtract,
} from './commands.mjs';
import { benchDatabase } from './database.mjs';
import { benchEngine } from './engine.mjs';
import { benchGit } from './git.mjs';
import { chapterOf, fileOf, gamesIn, indented, repertoireOf, sized } from './inputs.mjs';
import { benchLarge } from './large.mjs';
import { benchMotifs } from './motifs.mjs';
import { benchPuzzles } from './puzzles.mjs';
import { benchReading } from './reading.mjs';
import { benchRepair } from './repair.mjs';
import { benchChapters, benchMerge } from './repertoire.mjs';
import { benchServer } from './server.mjs';
import { interleaved, row } from './tools.mjs';
import { benchTyping } from './typing.mjs';

const MASTERS = '../shared/data/database/masters.pgn.gz';
const WITH_CLOCKS = '../shared/data/repertoire/own-games.pgn';
const SHUFFLE = 'g1-f3\ng8-f6\nf3-g1\nf6-g8\n';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
if (positionals.length === 0 && !existsSync(MASTERS)) {
  console.error('Name the games to measure on: npm run bench -- games.pgn');
  process.exit(64);
}
const games = gamesIn(
  positionals.length > 0 ? positionals.map((path) => resolve(process.env.INIT_CWD ?? '', path)) : [MASTERS],
);

/** @type {(megabytes: number) => string} */
const database = (megabytes) => fileOf(`${megabytes}.pgn`, sized(games, megabytes));

/** @type {() => number | undefined} How long pgn-extract takes over 10 MB: the server's yardstick. */
const peerPass = () => {
  const peer = pgnExtract('-r', database(10));
  return peer && interleaved({ peer }, 5).peer;
};

/** @type {Record<string, () => void | Promise<void>>} */
const PARTS = {
  commands() {
    benchCheck('The games', fileOf('all.pgn', games));
    benchWriting(fileOf('all.pgn', games));
  },
  clocks() {
    if (existsSync(WITH_CLOCKS))
      benchCheck('Games with clocks', fileOf('clocks.pgn', sized(gamesIn([WITH_CLOCKS]), 76)));
  },
  growth: () => benchGrowth([database(25), fileOf('250.pgn', sized(games, 25), 10)]),
  libraries: () => benchLibraries(database(2), database(25)),
  positions: benchPositions,
  database: () => benchDatabase(games),
  large: () => benchLarge(games),
  chessbase: () => benchChessBase(games),
  puzzles: benchPuzzles,
  typing: () => benchTyping(fileOf('all.pgn', games)),
  async server() {
    await benchServer('a 10 MB PGN', 'pgn', sized(games, 10), { edits: 10_000, peerPass: peerPass() });
    await benchServer('a 100,000-move .chess file', 'chess', SHUFFLE.repeat(25_000), {});
  },
  async repertoire() {
    const game = repertoireOf(games, 50_000);
    const chapter = `[Repertoire "White"]\n${game}`;
    const texts = {
      'one game of 50,000 moves': game,
      'the same, indented': indented(game),
      'the same as a chapter, with over 1,000 conflicts': chapter,
      'a chapter of 50,000 moves with no conflict': chapterOf(50_000),
    };
    for (const [title, text] of Object.entries(texts))
      await benchServer(title, 'pgn', text, { boardMoves: 200, peerPass: peerPass() });
    await benchServer('3 MB with no line break', 'pgn', sized(games, 3).replace(/\s+/g, ' '), {});
  },
  chapters: () => benchChapters(games),
  costs: () => benchChapterCosts(games),
  reading: () => benchReading(games),
  merge: () => benchMerge(games),
  git: () => benchGit(games),
  repair: () => benchRepair(games),
  engine: () => benchEngine(games, existsSync(WITH_CLOCKS) ? gamesIn([WITH_CLOCKS]) : ''),
  motifs: benchMotifs,
  chess() {
    const [short, long, longest] = [20, 25_000, 250_000].map((count) =>
      fileOf(`${count}.chess`, SHUFFLE.repeat(count)),
    );
    benchChess({ short, long, longest });
    row('scoresheet.vsix', `${(statSync('scoresheet.vsix').size / 1024).toFixed(0)} KB`);
  },
};

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of values.only?.split(',') ?? Object.keys(PARTS)) await PARTS[name]();
