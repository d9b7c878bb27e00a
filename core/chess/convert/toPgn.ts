// Converts a move file to PGN. Tags, signs, variations and a result stored in its comments become PGN again.
import { applyEdits } from '../../text/edits';
import type { MoveFile } from '../movefile/reader';
import { commentsOf, resultOfMoveFile } from '../movefile/visit';
import { formatPgn } from '../pgn/format';
import { standardResult } from '../pgn/syntax/results';
import { findTag } from '../pgn/syntax/tags';
import { PgnWriter } from '../pgn/write/writer';
import { START_FEN, writeFen } from '../rules/fen';
import { writeSan } from '../rules/san';
import { NOWHERE, type Note, type TagPair } from '../tree/visitor';
import { readKept } from './keptComments';
import { asMoveFileFen } from './toMoveFile';

/** The seven tags that the standard asks of every game, but for the result. */
const UNKNOWN_ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?' };

interface MoveFileAnnotations {
  readonly tags: readonly TagPair[];
  /** By step index. */
  readonly notes: ReadonlyMap<number, readonly Note[]>;
  readonly result?: string;
}

function annotationsOf(file: MoveFile, withVariations: boolean): MoveFileAnnotations {
  const fen = writeFen(file.header.start);
  const tags: TagPair[] = [];
  const notes = new Map<number, Note[]>();
  let result: string | undefined;
  for (const [index, comments] of commentsOf(file)) {
    const here: Note[] = [];
    for (const words of comments) {
      const kept = readKept(words);
      // Only the directive sets the start, so another FEN stays a comment.
      const isOtherStart =
        kept.kind === 'tag' && /^fen$/i.test(kept.name) && asMoveFileFen(kept.value) !== fen;
      if (kept.kind === 'tag' && index === 0 && !isOtherStart) tags.push(kept);
      else if (kept.kind === 'result' && index === file.game.length && !result) result = kept.result;
      else if (kept.kind === 'variation' && index > 0 && withVariations)
        here.push({ kind: 'aside', written: words });
      else if (kept.kind === 'comment' || (kept.kind === 'sign' && index > 0)) here.push(kept);
      else here.push({ kind: 'comment', words });
    }
    notes.set(index, here);
  }
  return { tags, notes, result };
}

function write(file: MoveFile, { tags, notes, result: written }: MoveFileAnnotations): string {
  const { header, game } = file;
  const fen = writeFen(header.start);
  const tagged = standardResult(findTag(tags, 'Result')?.value ?? '');
  const result = written ?? (tagged === '*' ? undefined : tagged) ?? resultOfMoveFile(file);
  const needed = { ...UNKNOWN_ROSTER, Result: result, ...(fen !== START_FEN && { SetUp: '1', FEN: fen }) };
  const others = new Set(tags);
  const writer = new PgnWriter();
  for (const [name, fallback] of Object.entries(needed)) {
    const tag = findTag(tags, name);
    if (tag) others.delete(tag);
    writer.tag(name, !tag || (name === 'Result' && tagged === '*') ? fallback : tag.value);
  }
  for (const { name, value } of others) writer.tag(name, value);
  const position = header.start.clone();
  writer.start({ position });
  for (let index = 0; index <= game.length; index++) {
    if (index > 0) {
      writer.move({ san: writeSan(position, game.moves[index - 1]), start: NOWHERE });
      position.play(game.moves[index - 1]);
    }
    for (const note of notes.get(index) ?? []) writer.note(note);
  }
  writer.close(result);
  return `${writer.text()}\n`;
}

/** Only for a game that the full rules allow. */
export function moveFileAsPgn(file: MoveFile): string {
  const annotations = annotationsOf(file, true);
  const text = write(file, annotations);
  if (![...annotations.notes.values()].flat().some(({ kind }) => kind === 'aside')) return text;
  // A comment in brackets may be prose and not a variation. If the result does not play, keep them all as comments.
  const { edits, problems } = formatPgn(text);
  return problems.some(({ severity }) => severity === 'error')
    ? write(file, annotationsOf(file, false))
    : applyEdits(text, edits);
}
