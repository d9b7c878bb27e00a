// Fetches the text of games that the index has found.
import { spanOf, type IndexSegment } from '../../core/database/segment';
import type { BaseTexts } from '../chessbase/reader';
import { ChangedFile, unreadable } from '../files/failure';
import { isBase } from '../files/formats';
import { Source } from '../files/source';
import type { DatabaseFile } from './files';
import { isUnchanged } from './stamps';

/**
 * Reads one file onwards, so games must be requested in file order. The file is opened on the first request. Only an archive
 * is read from its start.
 */
export class GameTexts {
  private blocks: AsyncGenerator<string>;
  private base?: BaseTexts;
  private text = '';
  /** Where `text` starts in the file. */
  private offset = 0;

  constructor(
    readonly file: DatabaseFile,
    private readonly encoding?: string,
  ) {
    this.blocks = new Source(file.path, { encoding }).blocks();
  }

  async textOf(segment: IndexSegment, game: number): Promise<string> {
    const { start, end } = spanOf(segment, game);
    if (isBase(this.file.path)) return this.textInBase(start);
    const { checkpoint } = segment.table.data;
    if (checkpoint && checkpoint.characters > this.offset + this.text.length) {
      await this.blocks.return(undefined);
      this.blocks = new Source(this.file.path, { encoding: this.encoding })
        .startAt(checkpoint, start)
        .blocks();
      this.text = '';
      this.offset = start;
    }
    if (this.offset + this.text.length < end) await this.readOn(start, end);
    return this.text.slice(start - this.offset, end - this.offset);
  }

  async close(): Promise<void> {
    this.base?.close();
    await this.blocks.return(undefined);
  }

  private async textInBase(record: number): Promise<string> {
    const { path } = this.file;
    if (!this.base) {
      this.base = await (await import('../chessbase/reader')).BaseTexts.open(path, this.encoding);
      this.checkStamp();
    }
    let text: string;
    try {
      text = this.base.textOf(record);
    } catch (error) {
      this.checkStamp();
      throw unreadable(path, error);
    }
    if (this.base.hasChanged()) throw new ChangedFile(path);
    return text;
  }

  private async readOn(start: number, end: number): Promise<void> {
    while (this.offset + this.text.length < end) {
      const passed = Math.min(this.text.length, start - this.offset);
      const block = await this.blocks.next();
      if (block.done) break;
      this.text = this.text.slice(passed) + block.value;
      this.offset += passed;
    }
    this.checkStamp();
  }

  private checkStamp(): void {
    const { path, stamp } = this.file;
    if (stamp && !isUnchanged(path, stamp)) throw new ChangedFile(path);
  }
}
