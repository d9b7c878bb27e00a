// The directive that gives a move file's start position. Changing it leaves the moves as they are.
import type { Change, Refusal } from '../../language/contract';
import { insertion, replacement } from '../../text/edits';
import { lineBreakOf, lineEnd } from '../../text/lines';
import { START_FEN, readFen, writeFen } from '../rules/fen';
import { changedStart, type StartChange, type WrittenStart } from '../steps/writtenStart';
import { firstLineStart } from './header';
import type { MoveFile } from './reader';

export function writtenStart({ text, header }: MoveFile): WrittenStart {
  const fen = header.fenDirective?.value || START_FEN;
  const position = readFen(fen, { chess960: false, diagram: true });
  return { span: header.fenDirective, fen, position, chess960: false, hasMoves: header.end < text.length };
}

export function setStart(file: MoveFile, change: StartChange): Change | Refusal {
  const position = changedStart(writtenStart(file), change);
  if (typeof position === 'string') return { refusal: position };
  const { text, header } = file;
  const { fenDirective, rulesDirective } = header;
  const fen = writeFen(position);
  if (fenDirective) {
    const edits = fenDirective.value === fen ? [] : [replacement(fenDirective, fen)];
    return { edits, cursor: fenDirective.start + fen.length };
  }
  const directive = `// fen: ${fen}`;
  const lineBreak = lineBreakOf(text);
  const edit = rulesDirective
    ? insertion(lineEnd(text, rulesDirective.end), lineBreak + directive)
    : insertion(firstLineStart(text), directive + lineBreak);
  if (fen === START_FEN) return { edits: [], cursor: edit.start };
  return { edits: [edit], cursor: edit.start + edit.text.trimEnd().length };
}
