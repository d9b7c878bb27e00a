import type { Position, Range, TextDocumentContentChangeEvent } from 'vscode-languageserver';
import type { Language, Options, Span } from '../../core/language';
import { cutsAtLineStarts, sliceAt } from '../../core/splitting';
import { countLeading } from '../../core/text/search';
import { applyChanges } from './changes';
import { Piece } from './piece';

/** Past this, as after formatting or Replace All, it is quicker to cut the whole text anew. */
const MOST_SINGLE_EDITS = 16;

export interface Spot {
  readonly piece: Piece;
  readonly offset: number;
}

/** An open file, held in pieces so that an edit costs as much in a database as in one game. */
export class GameDocument {
  pieces: Piece[] = [];
  /** Where the user last typed. */
  lastEdited?: Piece;
  isClosed: boolean = false;

  constructor(
    readonly uri: string,
    public version: number,
    readonly language: Language,
    public options: Options,
    text: string,
  ) {
    this.replaceAll(text);
  }

  indexAt({ line }: Position): number {
    return Math.max(0, countLeading(this.pieces.length, (i) => this.pieces[i].startLine <= line) - 1);
  }

  spotAt(position: Position): Spot {
    const piece = this.pieces[this.indexAt(position)];
    return { piece, offset: piece.offsetAt(position) };
  }

  /** Each piece that a range touches, with its part of the range. */
  *spansIn({ start, end }: Range): Generator<[Piece, Span]> {
    for (const piece of this.pieces.slice(this.indexAt(start), this.indexAt(end) + 1)) {
      yield [piece, { start: piece.offsetAt(start), end: piece.offsetAt(end) }];
    }
  }

  configure(options: Options): void {
    this.options = options;
    this.splice(0, this.pieces.length, this.textsOf(0, this.pieces.length));
  }

  change(changes: TextDocumentContentChangeEvent[]): void {
    if (changes.length > MOST_SINGLE_EDITS) {
      return this.replaceAll(applyChanges(this.textsOf(0, this.pieces.length).join(''), changes));
    }
    for (const change of changes) {
      if ('range' in change) this.edit(change.range, change.text);
      else this.replaceAll(change.text);
    }
  }

  close(): void {
    this.isClosed = true;
    for (const piece of this.pieces) piece.release();
  }

  private replaceAll(text: string): void {
    this.splice(
      0,
      this.pieces.length,
      sliceAt(text, cutsAtLineStarts(this.language, text, 'long stretches')),
    );
  }

  /** Cuts the text anew from the piece before the edit, until an old cut below the edit is found again. */
  private edit({ start, end }: Range, newText: string): void {
    const [first, last] = [this.indexAt(start), this.indexAt(end)];
    const [opening, closing] = [this.pieces[first], this.pieces[last]];
    const from = Math.max(0, first - 1);
    const edited =
      this.textsOf(from, first).join('') +
      opening.text.slice(0, opening.offsetAt(start)) +
      newText +
      closing.text.slice(closing.offsetAt(end));
    for (let reach = 1; ; reach *= 4) {
      const witness = this.pieces.at(last + reach);
      const text = edited + this.textsOf(last + 1, last + reach + 1).join('');
      const cuts = cutsAtLineStarts(this.language, text, 'everywhere');
      const kept = text.length - (witness?.text.length ?? 0);
      if (witness && !cuts.includes(kept)) continue;
      const newCuts = cuts.filter((cut) => cut < kept);
      this.splice(from, last + reach, sliceAt(text.slice(0, kept), newCuts));
      break;
    }
    this.lastEdited = this.pieces[this.indexAt(start)];
  }

  private textsOf(from: number, to: number): string[] {
    return this.pieces.slice(from, to).map((piece) => piece.text);
  }

  private splice(from: number, to: number, texts: readonly string[]): void {
    const { pieces, language, options } = this;
    const old = pieces.slice(from, to);
    const reusable = new Map(old.filter((each) => each.options === options).map((each) => [each.text, each]));
    const fresh = texts.map((text) => {
      const same = reusable.get(text);
      reusable.delete(text);
      return same ?? new Piece(text, language, options);
    });
    const stillUsed = new Set(fresh);
    for (const piece of old) if (!stillUsed.has(piece)) piece.release();
    this.pieces = pieces.slice(0, from).concat(fresh, pieces.slice(to));
    for (let i = from; i < this.pieces.length; i++) {
      const above = i > 0 ? this.pieces[i - 1] : undefined;
      this.pieces[i].startLine = above ? above.startLine + above.lineBreaks : 0;
    }
  }
}
