// `find --split`: a file for each value of a tag.
import { isBlank } from '../../core/chess/pgn/tags/unknown';
import type { Column, GameTable } from '../../core/database/table';
import { printable, quoted } from '../../core/text/printable';
import { EXIT, Failure, usageFailure } from '../../node/files/failure';
import { namesInFolder, writeNewFiles } from '../../node/files/newFiles';
import { safeNames } from '../../node/files/safeNames';
import type { Arguments } from '../command';
import { stdout } from '../io/output';
import { counted } from '../report';
import type { DiskGame } from './gameLines';
import type { OrderedGames } from './orderedGames';

const NAME_OF_UNKNOWN = 'unknown';

export class Split {
  private last?: { readonly table: GameTable; readonly column: Column };
  private isTagSeen = false;

  private constructor(
    private readonly tag: string,
    private readonly folder: string,
  ) {}

  /** Checks the call before any game is read. */
  static in(args: Arguments): Split | undefined {
    const tag = args.text('split');
    if (tag === undefined) return undefined;
    if (!/^[^\s="-][^\s="]*$/.test(tag))
      throw usageFailure(`--split takes a tag's name, like Round, not ${quoted(tag)}`);
    const other = ['count', 'json'].find((name) => args.has(name));
    if (other) throw usageFailure(`--split writes PGN, so it takes no --${other}`);
    const folder = args.text('out');
    if (folder === undefined) throw usageFailure('--split needs --out FOLDER');
    if (/^$|^-|[*?]|\.pgn$/i.test(folder))
      throw usageFailure(`with --split, --out takes the name of a folder, not ${quoted(folder)}`);
    namesInFolder(folder);
    return new Split(tag, folder);
  }

  /** Empty where the value is not known. */
  groupOf({ segment: { table }, game }: DiskGame): string {
    if (this.last?.table !== table) this.last = { table, column: table.tagColumn(this.tag) };
    const tag = this.last.column[game];
    this.isTagSeen ||= tag > 0;
    const value = table.textOf(tag).trim();
    if (isBlank(value)) return '';
    // What follows a round's number is the board.
    return this.tag.toLowerCase() === 'round' ? value.replace(/^(\d+)\.[\d.?]*$/, '$1') : value;
  }

  write({ order, spool, groups }: OrderedGames): void {
    if (!this.isTagSeen)
      throw new Failure(`none of the games has a tag ${quoted(this.tag)}, so nothing was written`, EXIT.data);
    const byValue = new Map<string, number[]>();
    for (const number of order)
      if (!byValue.get(groups[number])?.push(number)) byValue.set(groups[number], [number]);
    const names = safeNames(
      [...byValue.keys()].map((value) => value || NAME_OF_UNKNOWN),
      '.pgn',
    );
    function* textsOf(numbers: readonly number[]): Generator<string> {
      for (const number of numbers) yield spool.textOf(number);
    }
    writeNewFiles(
      this.folder,
      [...byValue.values()].map((numbers, at) => ({ name: names[at], texts: textsOf(numbers) })),
    );
    stdout.line(
      printable(`${counted(order.length, 'game')} in ${counted(names.length, 'file')} in ${this.folder}`),
    );
  }
}
