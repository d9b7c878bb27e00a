// What the readers of position lists share: a game that starts from a position, as PGN.
import { PgnWriter } from '../pgn/write/writer';
import { writeFen } from '../rules/fen';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { writeSan } from '../rules/san';
import { NOWHERE, type TagPair } from '../tree/visitor';

/** A line that gives no game. */
export interface Unreadable {
  readonly cause: string;
}

/** A writer that has the tags, and is ready for the first move. Tags with no value are left out. */
export function startGame(position: Position, event: string, tags: readonly TagPair[]): PgnWriter {
  const writer = new PgnWriter();
  writer.tag('Event', event || '?');
  writer.tag('Result', '*');
  if (position.chess960) writer.tag('Variant', 'Chess960');
  writer.tag('SetUp', '1');
  writer.tag('FEN', writeFen(position));
  for (const { name, value } of tags) if (value !== '') writer.tag(name, value);
  writer.start({ position });
  return writer;
}

export function addMove(writer: PgnWriter, position: Position, move: Move): void {
  writer.move({ san: writeSan(position, move), start: NOWHERE });
}

export function endGame(writer: PgnWriter): string {
  writer.close('*');
  return `${writer.text()}\n\n`;
}
