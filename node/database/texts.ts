// Fetches the text of games that the index has found.
import { spanOf, type IndexSegment } from '../../core/database/segment';
import { ChangedFile } from '../files/failure';
import { Source } from '../files/source';
import type { DatabaseFile } from './files';
import { isUnchanged } from './stamps';

/**
 * Reads one file from start to end, so games must be requested in file order. The file is opened on the first request.
 */
export class GameTexts {
  private readonly blocks: AsyncGenerator<string>;
  private text = '';
  /** Where `text` starts in the file. */
  private offset = 0;

  constructor(
    readonly file: DatabaseFile,
    encoding?: string,
  ) {
    this.blocks = new Source(file.path, { encoding }).blocks();
  }

  async textOf(segment: IndexSegment, game: number): Promise<string> {
    const { start, end } = spanOf(segment, game);
    if (this.offset + this.text.length < end) await this.readOn(start, end);
    return this.text.slice(start - this.offset, end - this.offset);
  }

  async close(): Promise<void> {
    await this.blocks.return(undefined);
  }

  private async readOn(start: number, end: number): Promise<void> {
    while (this.offset + this.text.length < end) {
      const passed = Math.min(this.text.length, start - this.offset);
      const block = await this.blocks.next();
      if (block.done) break;
      this.text = this.text.slice(passed) + block.value;
      this.offset += passed;
    }
    const { path, stamp } = this.file;
    if (stamp && !isUnchanged(path, stamp)) throw new ChangedFile(path);
  }
}
