// `node bench/peer.mjs NAME FILE`: plays every main-line move of a PGN file with another library.
import { readFileSync } from 'node:fs';

/** @type {Record<string, (text: string) => Promise<number>>} */
const PEERS = {
  async chessops(text) {
    const [{ parsePgn, startingPosition }, { parseSan }] = [
      await import('chessops/pgn'),
      await import('chessops/san'),
    ];
    let plies = 0;
    for (const game of parsePgn(text)) {
      const position = startingPosition(game.headers).unwrap();
      for (const { san } of game.moves.mainline()) {
        const move = parseSan(position, san);
        if (!move) break;
        position.play(move);
        plies++;
      }
    }
    return plies;
  },
  async kokopu(text) {
    const { pgnRead } = await import('kokopu');
    return [...pgnRead(text).games()].reduce((plies, game) => plies + game.plyCount(), 0);
  },
  async 'chess.js'(text) {
    const { Chess } = await import('chess.js');
    const games = text.split(/(?<=\n)(?=\[Event )/);
    for (const game of games) new Chess().loadPgn(game);
    return games.length;
  },
};

const [name, path] = process.argv.slice(2);
try {
  console.log(await PEERS[name](readFileSync(path, 'utf8')));
} catch (error) {
  console.log(`rejected: ${String(error).split('\n')[0]}`);
}
