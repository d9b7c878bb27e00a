// `scoresheet play`.
import { chifoumiLanguage } from '../../core/games/chifoumi/language';
import type { SmallGame } from '../../core/games/languages';
import { snakeLanguage } from '../../core/games/snake/language';
import { ticTacToeLanguage } from '../../core/games/tictactoe/language';
import { quoted } from '../../core/text/printable';
import { usageFailure } from '../../node/files/failure';
import type { Arguments } from '../command';
import { playChifoumi } from './chifoumi';
import { recordFile } from './recordFile';
import { playSnake } from './snake/play';
import { playTicTacToe } from './tictactoe';

interface Playable {
  readonly language: SmallGame;
  readonly options: readonly string[];
  readonly mostOperands: number;
  /** `keep` takes the whole record so far. */
  play(args: Arguments, keep: (record: string) => void): Promise<number>;
}

const GAMES: Readonly<Record<string, Playable>> = {
  tictactoe: {
    language: ticTacToeLanguage,
    options: ['computer', 'level'],
    mostOperands: 0,
    play: playTicTacToe,
  },
  chifoumi: {
    language: chifoumiLanguage,
    options: ['computer', 'seed'],
    mostOperands: 3,
    play: playChifoumi,
  },
  snake: { language: snakeLanguage, options: ['mode', 'level', 'seed'], mostOperands: 0, play: playSnake },
};

export async function play(args: Arguments): Promise<number> {
  const [name, ...operands] = args.operands;
  if (!Object.hasOwn(GAMES, name)) {
    throw usageFailure(
      `expected one of ${Object.keys(GAMES).join(', ')}${name ? `, not ${quoted(name)}` : ''}`,
    );
  }
  const game = GAMES[name];
  const foreign = [...args.given.keys()].find((option) => option !== 'out' && !game.options.includes(option));
  if (foreign) throw usageFailure(`--${foreign} does not apply to ${name}`);
  if (operands.length > game.mostOperands)
    throw usageFailure(`unexpected ${quoted(operands[game.mostOperands])}`);
  const path = args.text('out');
  const file = path === undefined ? undefined : await recordFile(path, game.language);
  return game.play(args, (record) => file?.replaceWith(record));
}
