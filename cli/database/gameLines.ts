// What `find` prints for one game.
import type { ChessOptions } from '../../core/chess/steps/language';
import { asPgn } from '../../core/database/extraction';
import type { Pattern } from '../../core/database/patterns';
import { occurrencesIn } from '../../core/database/places';
import { headingOf, resultOf } from '../../core/database/rows';
import { gameNumberOf, originOf } from '../../core/database/segment';
import { locator, placeIn } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import type { DiskSegment } from '../../workspace/disk/diskCollection';
import type { Hit } from '../../workspace/questions/collection';
import { readingOptions } from '../chess/options';
import type { Arguments } from '../command';
import { json } from '../report';
import { placeOf } from './place';
import type { DatabaseScan } from './scan';

export type DiskGame = Hit<DiskSegment>;
/** Gives whole lines. It must be called during the scan, in the order of the games. */
export type GameWriter = (hit: DiskGame) => string | Promise<string>;

function lineAt(place: string, words: readonly unknown[]): string {
  return `${printable(`${place}: ${words.filter(Boolean).join('  ')}`)}\n`;
}

function headingLine(hit: DiskGame): string {
  const { title, details } = headingOf(hit.segment.table, hit.game);
  return lineAt(placeOf(hit), [title, ...details]);
}

function recordLine({ segment, game }: DiskGame): string {
  const tags = Object.fromEntries(segment.table.tagsOf(game).map(({ name, value }) => [name, value]));
  const line = originOf(segment, game).line + 1;
  return `${json({ path: segment.file.path, line, number: gameNumberOf(segment, game), tags })}\n`;
}

function moveWriter(scan: DatabaseScan, pattern: Pattern, options: ChessOptions): GameWriter {
  return async (hit) => {
    const { segment, game } = hit;
    const text = await scan.textOf(hit);
    const place = locator(text);
    let lines = '';
    for (const found of occurrencesIn(segment.file.language.id, text, options, pattern)) {
      const { span, move = 'at the start', isInVariation, title } = found;
      const words = [move, isInVariation && '(variation)', title];
      lines += lineAt(placeOf(hit, placeIn(originOf(segment, game), place(span.start))), words);
    }
    return lines;
  };
}

export function writerFor(scan: DatabaseScan, args: Arguments, pattern: Pattern | undefined): GameWriter {
  const options = readingOptions(args);
  if (args.has('json')) return recordLine;
  const printsGames = args.has('pgn') || args.has('split') || /\.pgn$/i.test(args.text('out') ?? '');
  if (!printsGames) return pattern ? moveWriter(scan, pattern, options) : headingLine;
  return async (hit) => {
    const { file, table } = hit.segment;
    return asPgn(file.language.id, await scan.textOf(hit), options, resultOf(table, hit.game));
  };
}
