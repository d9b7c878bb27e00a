// The repertoires that --repertoire and --side name.
import { findTag } from '../../core/chess/pgn/syntax/tags';
import { REPERTOIRE_TAG } from '../../core/chess/pgn/tags/repertoireTag';
import { isBlank } from '../../core/chess/pgn/tags/unknown';
import type { Colour } from '../../core/chess/rules/piece';
import { chapterOfTree, type Chapter } from '../../core/repertoire/chapter';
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

interface Chapters {
  readonly tagged: Map<string, Repertoire>;
  /** The games of the files in which none is tagged, if a side is asked for. */
  readonly untagged: readonly Chapter[];
  readonly hasError: boolean;
}

async function readChapters(paths: readonly string[], args: Arguments, side?: Colour): Promise<Chapters> {
  const tagged = new Map<string, Repertoire>();
  const files = new Map<string, Chapter[] | undefined>();
  let hasError = false;
  for await (const { path, game, tree, faults } of treesIn(paths, args)) {
    for (const fault of faults) stderr.line(fault);
    hasError ||= faults.length > 0;
    if (!tree) continue;
    const value = findTag(tree.header.tags, REPERTOIRE_TAG)?.value ?? '';
    if (isBlank(value)) {
      if (!files.has(path)) files.set(path, []);
      if (side !== undefined) files.get(path)?.push(chapterOfTree(tree, side));
      continue;
    }
    const name = readRepertoireName(value);
    if (!name)
      throw new Failure(
        `${path}: game ${game}: a Repertoire tag must start with white or black, not ${quoted(value)}`,
        EXIT.invalid,
      );
    const repertoire = tagged.get(name.name) ?? new Repertoire(name);
    tagged.set(name.name, repertoire);
    repertoire.add(chapterOfTree(tree, name.side));
    files.set(path, undefined);
  }
  return { tagged, untagged: [...files.values()].flatMap((chapters) => chapters ?? []), hasError };
}

async function chooseRepertoires(args: Arguments): Promise<ChosenRepertoires> {
  const paths = args.every.flatMap(({ name, value = '' }) => (name === 'repertoire' ? value : []));
  if (paths.length === 0) throw usageFailure('--repertoire is missing');
  const side = args.text('side');
  const asked = side === undefined ? undefined : readRepertoireName(side);
  if (side !== undefined && !asked) throw usageFailure(`--side takes white or black, not ${quoted(side)}`);
  const { tagged, untagged, hasError } = await readChapters(paths, args, asked?.side);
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
