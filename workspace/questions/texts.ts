// Fetches the text of games that a question has found.
import type { IndexSegment } from '../../core/database/segment';
import type { Hit } from './collection';

/** Goes through one file once, so games must be asked for in their order. */
export interface FileTexts {
  textOf(segment: IndexSegment, game: number): Promise<string>;
  close(): Promise<void>;
}

export interface TextSegment<File> extends IndexSegment {
  readonly file?: File;
  /** For a text that cannot be read again from a file: an open document, or a pipe. */
  readonly text?: () => string;
}

/** Games must be asked for in the collection's order. */
export class TextReader<File> {
  private current?: { readonly file: File; readonly texts: FileTexts };

  constructor(private readonly open: (file: File) => FileTexts) {}

  async textOf({ segment, game }: Hit<TextSegment<File>>): Promise<string> {
    const { file, table, text } = segment;
    const { offset, length } = table.columns;
    if (text || !file) return text?.().slice(offset[game], offset[game] + length[game]) ?? '';
    if (this.current?.file !== file) {
      await this.close();
      this.current = { file, texts: this.open(file) };
    }
    return this.current.texts.textOf(segment, game);
  }

  async close(): Promise<void> {
    await this.current?.texts.close();
  }
}
