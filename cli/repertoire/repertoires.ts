// The repertoires that --repertoire and --side name.
import type { Condition } from '../../core/database/filters/types';
import { ChapterCollector } from '../../core/repertoire/collector';
import { modelGamesOf } from '../../core/repertoire/modelGames';
import { Repertoire, readRepertoireName } from '../../core/repertoire/repertoire';
import { quoted } from '../../core/text/printable';
import { EXIT, Failure, usageFailure } from '../../node/files/failure';
import type { Arguments, OptionTable } from '../command';
import { stderr } from '../io/output';
import { treesIn } from './trees';

export const REPERTOIRE_OPTIONS: OptionTable = {
  repertoire: { value: 'PATH', help: 'a file or folder of chapters; may be given again' },
  side: {
    value: 'SIDE',
    help: 'white or black, for files with no Repertoire tag; or picks one repertoire, like "white blitz"',
  },
};

export interface ChosenRepertoires {
  /** At most one for each side. */
  readonly chosen: readonly Repertoire[];
  /** Not 0 if a chapter has an error, and so counts only up to it. */
  readonly exitCode: number;
}

/** Prints the errors, and says whether there were any. */
async function readChapters(
  paths: readonly string[],
  args: Arguments,
  into: ChapterCollector,
): Promise<boolean> {
  let hasError = false;
  for await (const { path, game, tree, faults } of treesIn(paths, args)) {
    for (const fault of faults) stderr.line(fault);
    hasError ||= faults.length > 0;
    const refusal = tree && into.add(path, tree);
    if (refusal) throw new Failure(`${path}: game ${game}: ${refusal}`, EXIT.invalid);
  }
  return hasError;
}

/** For --in-repertoire, which needs no side. */
export async function modelGamesIn(paths: readonly string[], args: Arguments): Promise<Condition> {
  if (paths.includes('')) throw usageFailure('--in-repertoire needs a path');
  const chapters = new ChapterCollector('either');
  await readChapters(paths, args, chapters);
  const { all } = chapters;
  if (all.length === 0) throw new Failure(`the repertoire in ${paths.join(', ')} has no move`, EXIT.data);
  return modelGamesOf(all);
}

async function chooseRepertoires(args: Arguments): Promise<ChosenRepertoires> {
  const paths = args.every.flatMap(({ name, value = '' }) => (name === 'repertoire' ? value : []));
  if (paths.length === 0) throw usageFailure('--repertoire is missing');
  const side = args.text('side');
  const asked = side === undefined ? undefined : readRepertoireName(side);
  if (side !== undefined && !asked) throw usageFailure(`--side takes white or black, not ${quoted(side)}`);
  const chapters = new ChapterCollector(asked?.side);
  const hasError = await readChapters(paths, args, chapters);
  const { tagged, untagged } = chapters;
  const exitCode = hasError ? EXIT.invalid : EXIT.ok;
  const all = [...tagged.values()];
  const names = all.map(({ name }) => quoted(name)).join(', ');
  if (!asked) {
    if (all.length === 0) throw usageFailure('no game in the repertoire has a Repertoire tag: give --side');
    if (new Set(all.map((each) => each.side)).size < all.length)
      throw usageFailure(`pick one of ${names} with --side`);
    return { chosen: all, exitCode };
  }
  if (!tagged.has(asked.name) && untagged.length === 0)
    throw usageFailure(`there is no chapter of ${quoted(asked.name)}${names && `, only of ${names}`}`);
  const repertoire = tagged.get(asked.name) ?? new Repertoire(asked);
  for (const chapter of untagged) repertoire.add(chapter);
  return { chosen: [repertoire], exitCode };
}

export async function repertoiresIn(args: Arguments): Promise<ChosenRepertoires> {
  const repertoires = await chooseRepertoires(args);
  const empty = repertoires.chosen.find(({ isEmpty }) => isEmpty);
  if (empty) throw new Failure(`the repertoire ${quoted(empty.name)} has no move`, EXIT.invalid);
  return repertoires;
}
