import { LEVELS, computerMove } from '../../core/games/tictactoe/computer';
import { boardAfter, markOf, whyInvalid, playerAfter, sentence } from '../../core/games/tictactoe/game';
import { ticTacToeScene } from '../../core/games/tictactoe/scene';
import { SQUARES } from '../../core/games/tictactoe/squares';
import { quoted } from '../../core/text/printable';
import type { Arguments } from '../command';
import { computerSeat, converse } from './dialogue/converse';
import type { Dialogue } from './dialogue/dialogue';
import { boardLines } from './pictures';

async function askSquare(dialogue: Dialogue, moves: readonly string[]): Promise<string | undefined> {
  for (;;) {
    const entry = await dialogue.ask(`${markOf(playerAfter(moves))}, your square (A1 to C3)?`);
    if (entry === undefined) return undefined;
    const square = entry.replace(/\s/g, '').toUpperCase();
    const reason = SQUARES.includes(square) ? whyInvalid(moves, square) : `${quoted(entry)} is not a square`;
    if (!reason) return square;
    dialogue.say(`Try again: ${reason}`);
  }
}

export function playTicTacToe(args: Arguments, keep: (record: string) => void): Promise<number> {
  const seat = computerSeat(args, '2');
  const level = args.choice('level', LEVELS) ?? 'simple';
  return converse(async (dialogue) => {
    const moves: string[] = [];
    dialogue.show(boardLines(ticTacToeScene(moves).grid));
    while (!boardAfter(moves).isGameOver()) {
      const isComputer = playerAfter(moves) === seat;
      const square = isComputer ? computerMove(moves, level) : await askSquare(dialogue, moves);
      if (!square) return;
      moves.push(square);
      keep(`${moves.join('\n')}\n`);
      if (isComputer) dialogue.say(`The computer chooses ${square}`);
      dialogue.say(sentence(moves));
      dialogue.show(boardLines(ticTacToeScene(moves).grid));
    }
  });
}
