import { squaresOf } from '../../core/chess/rules/move';
import { narrator } from '../../core/chess/rules/sentence';
import { printable } from '../../core/text/printable';
import { stdout } from '../io/output';
import type { ReplayedGame } from './replay';
import { textBoard } from './textBoard';

const SENTENCES_ABOVE = 5;

function invalidLine({ start }: ReplayedGame): string {
  return `${start.lastIndex + 1}. Invalid move`;
}

export function* sentenceLines(replay: ReplayedGame, withBoards: boolean): Generator<string> {
  const { start } = replay;
  const position = start.position();
  const narrate = narrator();
  let number = 0;
  for (const move of start.seek(start.lastIndex).movesSince(0)) {
    yield `${++number}. ${narrate(position, move, start.rules)}`;
    if (withBoards) yield `${textBoard(position, squaresOf(move)).join('\n')}\n`;
  }
  if (replay.invalidMove) yield invalidLine(replay);
}

/** One screen of the stepper. An invalid move is one step past the last. */
export function stepLines(replay: ReplayedGame, index: number, withBoard: boolean): string[] {
  const step = replay.start.seek(index);
  const isInvalid = index > step.index;
  const sentence = (at: number): string => (at > step.index ? invalidLine(replay) : step.seek(at).sentence());
  const current = [stdout.styled('bold', sentence(index))];
  if (isInvalid) current.push(stdout.styled('red', printable(replay.invalidMove?.message ?? '')));
  if (withBoard)
    return [...textBoard(step.position(), isInvalid ? [] : squaresOf(step.move)), '', ...current];
  const above = Array.from({ length: SENTENCES_ABOVE }, (_, i) => index - SENTENCES_ABOVE + i);
  return [...above.map((at) => (at > 0 ? stdout.styled('dim', sentence(at)) : '')), ...current];
}
