// One line of an EPD file or of a list of FENs: a position, and operations such as `bm Qg6; id "WAC.001";`.
import { quoted } from '../../text/printable';
import { readFen, whyIllegal, withoutCounters, writeFen } from '../rules/fen';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { readMove } from '../rules/readMove';
import { NOWHERE } from '../tree/visitor';
import { addMove, endGame, startGame, type Unreadable } from './positionGame';
import { ALSO_RIGHT_COMMAND, SOURCE_TAG } from './tags';

/** A field may be left out, as in a FEN tag. Two numbers after the fields are the counters. */
const FEN_FIELDS =
  /^"?(\S+?(?:\s+[wb](?:\s+(?:[-–]|[KQA-H]{1,4})(?:\s+(?:[-–]|[a-h][1-8]))?)?(?:\s+\d+(?:\s+\d+)?)?)?)"?(?=$|[\s;,])/i;
/** Those of the standard, and numbered ones such as `c0` and the `D1` of perft tables. */
const OPCODE =
  /^(?:ac[dns]|[abpsd]m|ce|draw_\w+|eco|fmvn|hmvc|id|nic|noop|pv|rc|resign|tcgs|tcri|tcsi|[a-z]\d{1,2})$/i;
const OPERATION = /(?:"[^"]*"|[^;])+/g;
const COMMENT_SIGN = /^(?:#|\/\/|;|%)/;
/** These have a place of their own in the game. The others become tags. */
const PLACED: readonly string[] = ['id', 'c0', 'bm', 'hmvc', 'fmvn'];

interface Operations {
  readonly operands: Map<string, string>;
  /** What is no operation, such as the name of an opening after a FEN. */
  readonly remarks: string[];
}

function readOperations(text: string): Operations {
  const operands = new Map<string, string>();
  const remarks: string[] = [];
  for (const operation of text.match(OPERATION) ?? []) {
    const written = operation.replace(/^[\s,]+/, '').trim();
    const [word] = written.split(/[\s"]/, 1);
    const opcode = PLACED.includes(word.toLowerCase()) ? word.toLowerCase() : word;
    const operand = written.slice(word.length).trim();
    if (!OPCODE.test(opcode)) remarks.push(written.replace(COMMENT_SIGN, '').trim());
    else
      operands.set(
        opcode,
        [operands.get(opcode) ?? [], operand.replace(/^"([^"]*)"$/, '$1')].flat().join(' '),
      );
  }
  // Lists of mates write `bm #3` for a mate in three.
  const mate = /^#(-?\d+)$/.exec(operands.get('bm') ?? '')?.[1];
  if (mate) operands.set('dm', mate).delete('bm');
  return { operands, remarks: remarks.filter(Boolean) };
}

function setCounters(position: Position, { operands }: Operations): Unreadable | undefined {
  const [clock, number] = [operands.get('hmvc'), operands.get('fmvn')];
  const wrong = [clock, number].find((counter) => counter !== undefined && !/^\d{1,8}$/.test(counter));
  if (wrong !== undefined) return { cause: `${quoted(wrong)} is no move counter` };
  if (clock) position.halfmoveClock = Number(clock);
  if (number) position.moveNumber = Math.max(1, Number(number));
  return undefined;
}

function bestMoves(position: Position, operand: string): Move[] | Unreadable {
  const words = operand
    .split(/[\s,]+/)
    .map((word) => word.replace(/^\d*\.+|[!?]+$/g, ''))
    .filter(Boolean);
  const reason = words.length > 0 ? whyIllegal(position) : undefined;
  if (reason) return { cause: `no move can be played, as ${reason}` };
  const moves = new Set<Move>();
  for (const word of words) {
    const move = readMove(position, word);
    if (typeof move === 'string') return { cause: `bm ${quoted(word)} cannot be played: ${move}` };
    moves.add(move);
  }
  return [...moves];
}

/** The line as a game of PGN, which is empty for a blank line or a comment. `source` is its file and line. */
export function epdAsPgn(line: string, source: string): string | Unreadable {
  // DOS programs end a file with Ctrl-Z, and some pad their lines with NUL.
  const text = line.replace(/\p{Cc}/gu, ' ').trim();
  if (text === '' || COMMENT_SIGN.test(text)) return '';
  const [written = '', fen = text] = FEN_FIELDS.exec(text) ?? [];
  const position = readFen(fen, { diagram: true });
  if (typeof position === 'string') return { cause: `the position does not read, as ${position}` };
  const operations = readOperations(text.slice(written.length));
  const { operands, remarks } = operations;
  const moves = setCounters(position, operations) ?? bestMoves(position, operands.get('bm') ?? '');
  if ('cause' in moves) return moves;

  const others = [...operands].filter(([name]) => !PLACED.includes(name));
  const writer = startGame(position, operands.get('id') ?? '', [
    { name: SOURCE_TAG, value: source },
    ...others.map(([name, value]) => ({ name, value: value || '1' })),
  ]);
  const [best, ...alsoBest] = moves;
  if (moves.length > 0) addMove(writer, position, best);
  // After the move, since a comment often gives it away.
  for (const words of [operands.get('c0'), ...remarks]) if (words) writer.note({ kind: 'comment', words });
  for (const move of alsoBest) {
    writer.enter(NOWHERE);
    addMove(writer, position, move);
    writer.note({ kind: 'comment', words: `[%${ALSO_RIGHT_COMMAND}]` });
    writer.leave(NOWHERE);
  }
  return endGame(writer);
}

/** EPD has no way to write a quote inside a string, and many programs end an operation at any semicolon. */
export function writeEpd(position: Position, id?: string): string {
  const name = id ? ` id "${id.replaceAll('"', "'").replaceAll(';', ',')}";` : '';
  return `${withoutCounters(writeFen(position))} hmvc ${position.halfmoveClock}; fmvn ${position.moveNumber};${name}`;
}
