import { EVERY_GAME } from '../../core/database/filters/query';
import { printable } from '../../core/text/printable';
import { cacheFolder } from '../../node/database/cacheFolder';
import { EXIT, causeOf, usageFailure } from '../../node/files/failure';
import type { Command } from '../command';
import { SCAN_OPTIONS, DatabaseScan } from '../database/scan';
import { STANDARD_INPUT } from '../input';
import { stderr, stdout } from '../io/output';
import { counted } from '../report';

export const index: Command = {
  usage: '[options] PATH…',
  summary: 'Builds the cache that makes find and explore quick. They do so themselves when they need to.',
  options: SCAN_OPTIONS,
  remarks:
    'Exit codes: 0 done, 64 wrong call,\n65 unusable input, 66 unreadable file, 73 the cache cannot be written.',
  async run(args) {
    if (args.operands.includes(STANDARD_INPUT)) throw usageFailure('index needs a file or a folder, not -');
    const scan = new DatabaseScan('index', args);
    const plies = await scan.quietly(EVERY_GAME, 'listing', (all) =>
      all.reduce((sum, { table }) => sum + table.data.plies, 0),
    );
    for (const [path, cause] of scan.notCached)
      stderr.line(
        printable(`scoresheet: cannot keep the index of ${path} in ${cacheFolder()}: ${causeOf(cause)}`),
      );
    if (scan.hasAnswer)
      stdout.line(
        `${counted(scan.files, 'file')}, ${counted(scan.games, 'game')}, ${counted(plies, 'ply', 'plies')}`,
      );
    if (scan.damaged > 0) stdout.line(scan.damageReport);
    return scan.failureCode || (scan.notCached.size > 0 ? EXIT.unwritable : EXIT.ok);
  },
};
