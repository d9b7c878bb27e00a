import { analyze } from 'scoresheet';

const { games, problems } = analyze('1. e4 e5 2. Nf3 Nf3 *', 'pgn');

for (const { san, sentence } of games[0].moves) console.log(`${san}: ${sentence}`);
console.log(games[0].moves.at(-1).fen);
for (const { line, column, message } of problems) console.log(`${line}:${column} ${message}`);
