import type { Position, Range, TextDocumentContentChangeEvent } from 'vscode-languageserver';
import type { ChessOptions } from '../../core/chess/steps/language';
import { sectionStarts, sliceAt } from '../../core/language/splitting';
import type { AnyLanguage } from '../../core/languages';
import type { Span } from '../../core/text/edits';
import { countLeading } from '../../core/text/search';
import { applyChanges, isAtOrBefore, isSamePosition } from './changes';
import { Section } from './section';
import { SectionContent } from './sectionContent';

/** Past this, as after formatting or Replace All, it is quicker to cut the whole text anew. */
const MOST_SINGLE_EDITS = 16;
/** In characters. Longer than nearly any game. */
const LONG_GAME = 64 * 1024;

export interface SectionOffset {
  readonly section: Section;
  readonly offset: number;
}

/** The same object in every version of a document, from its opening to its closing. */
export interface DocumentIdentity {
  readonly uri: string;
  readonly language: AnyLanguage;
}

/** One version of an open file. It is held in sections, so that an edit costs as much in a database as in one game. */
export class GameDocument {
  readonly uri: string;
  readonly language: AnyLanguage;

  private constructor(
    readonly identity: DocumentIdentity,
    readonly version: number,
    readonly options: ChessOptions,
    readonly sections: readonly Section[],
    /** Where the user last typed. */
    readonly lastEdited?: Section,
  ) {
    this.uri = identity.uri;
    this.language = identity.language;
  }

  static open(
    uri: string,
    version: number,
    language: AnyLanguage,
    options: ChessOptions,
    text: string,
  ): GameDocument {
    return new GameDocument({ uri, language }, version, options, []).withText(text);
  }

  get text(): string {
    return this.textOf(0, this.sections.length);
  }

  /** The section being typed, if it is too long to read between two keys. A game is read in one go. */
  get longSectionBeingTyped(): Section | undefined {
    return this.lastEdited && this.lastEdited.text.length > LONG_GAME ? this.lastEdited : undefined;
  }

  indexAt(position: Position): number {
    return indexAt(this.sections, position);
  }

  sectionAt(position: Position): SectionOffset {
    const section = this.sections[this.indexAt(position)];
    return { section, offset: section.offsetAt(position) };
  }

  /** Each section that a range touches, with its part of the range. */
  *spansIn({ start, end }: Range): Generator<[Section, Span]> {
    for (const section of this.sections.slice(this.indexAt(start), this.indexAt(end) + 1)) {
      yield [section, { start: section.offsetAt(start), end: section.offsetAt(end) }];
    }
  }

  withOptions(options: ChessOptions): GameDocument {
    const texts = this.sections.map(({ text }) => text);
    return new GameDocument(this.identity, this.version, options, this.sections).spliced(
      0,
      texts.length,
      texts,
    );
  }

  changed(version: number, changes: TextDocumentContentChangeEvent[]): GameDocument {
    let document = new GameDocument(this.identity, version, this.options, this.sections, this.lastEdited);
    if (changes.length > MOST_SINGLE_EDITS) return document.withText(applyChanges(this.text, changes));
    for (const change of changes)
      document =
        'range' in change ? document.edited(change.range, change.text) : document.withText(change.text);
    return document;
  }

  private withText(text: string): GameDocument {
    // A long stretch with no cut is worth reading for games that have no tags.
    const cuts = sectionStarts(this.language, text, (stretch) => stretch.length > LONG_GAME);
    return this.spliced(0, this.sections.length, sliceAt(text, cuts));
  }

  /** Cuts the text anew from the section before the edit, until an old cut below the edit is found again. */
  private edited({ start, end }: Range, newText: string): GameDocument {
    const first = this.indexAt(start);
    const last = this.indexAt(end);
    const from = Math.max(0, first - 1);
    const edited =
      this.textOf(from, first) +
      this.sections[first].text.slice(0, this.sections[first].offsetAt(start)) +
      newText +
      this.sections[last].text.slice(this.sections[last].offsetAt(end));
    const { lineage } = this.sections[first].content;
    for (let reach = 1; ; reach *= 4) {
      const below = this.sections.at(last + reach);
      const text = edited + this.textOf(last + 1, last + reach + 1);
      const neighbours = [this.sections[from].text, below?.text];
      const cuts = sectionStarts(this.language, text, (stretch) => !neighbours.includes(stretch), lineage);
      const kept = text.length - (below?.text.length ?? 0);
      if (below && !cuts.includes(kept)) continue;
      const newCuts = cuts.filter((cut) => cut < kept);
      return this.spliced(from, last + reach, sliceAt(text.slice(0, kept), newCuts), start);
    }
  }

  private textOf(from: number, to: number): string {
    return this.sections
      .slice(from, to)
      .map(({ text }) => text)
      .join('');
  }

  /** Puts sections with those texts in the place of some. One whose text was there before keeps what is known of it. */
  private spliced(from: number, to: number, texts: readonly string[], typedAt?: Position): GameDocument {
    const { identity, version, language, options } = this;
    const old = this.sections.slice(from, to).map(({ content }) => content);
    const reusable = new Map(old.filter((each) => each.options === options).map((each) => [each.text, each]));
    let start = this.sections.at(from)?.start ?? { line: 0, character: 0 };
    const place = (content: SectionContent): Section => {
      const section = new Section(content, start);
      start = section.end;
      return section;
    };
    const reused = texts.map((text) => {
      const same = reusable.get(text);
      reusable.delete(text);
      return same;
    });
    const stillUsed = new Set(reused);
    const gone = old.filter((content) => !stillUsed.has(content));
    const lineages = gone.flatMap(({ lineage }) => lineage ?? []);
    for (const content of gone) content.release();
    const successor = (text: string): SectionContent => {
      const content = new SectionContent(text, language, options);
      const lineage = content.isLong && lineages.shift();
      if (lineage) content.inherit(lineage);
      return content;
    };
    const fresh = texts.map((text, at) => place(reused[at] ?? successor(text)));
    const sections = this.sections.slice(0, from).concat(fresh, this.sections.slice(to));
    // Most keystrokes move no later section.
    for (
      let at = from + fresh.length;
      at < sections.length && !isSamePosition(start, sections[at].start);
      at++
    )
      sections[at] = place(sections[at].content);
    return new GameDocument(
      identity,
      version,
      options,
      sections,
      typedAt && sections[indexAt(sections, typedAt)],
    );
  }
}

function indexAt(sections: readonly Section[], position: Position): number {
  return Math.max(0, countLeading(sections.length, (at) => isAtOrBefore(sections[at].start, position)) - 1);
}
