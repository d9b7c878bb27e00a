// Merges three versions of a file's bytes. Whatever goes wrong, they are still merged as git would.
import type { ChessLanguage } from '../../core/chess/steps/language';
import { lineBreakOf } from '../../core/text/lines';
import { mergeLines, withMarkers, type MarkerOptions } from '../../core/versions/conflicts';
import { mapThree, type Three } from '../../core/versions/lists';
import { mergeFile } from '../../core/versions/mergeFile';
import { messageOf } from '../files/failure';
import { encodeMerged, isGuessContradicted, isWritable } from './encodeMerged';
import { decodeVersion, type Version } from './version';

export interface MergeOptions extends MarkerOptions {
  readonly language?: ChessLanguage;
  readonly encoding?: string;
}

export interface MergedBytes {
  /** Missing if the files are binary, and so can hold no markers. */
  readonly bytes?: Buffer;
  readonly conflicts: number;
  /** Why it was not merged by moves. */
  readonly obstacle?: string;
}

async function decoded(bytes: Buffer, encoding: string | undefined): Promise<Version> {
  const version = await decodeVersion(bytes, encoding);
  if (typeof version === 'string') throw new Error(version);
  if (!(await isWritable(version))) throw new Error('it has bytes that its encoding has no letter for');
  return version;
}

async function mergeAsText(files: Three<Buffer>, options: MergeOptions): Promise<MergedBytes> {
  const [ours, base, theirs] = await Promise.all(
    [files.ours, files.base, files.theirs].map((bytes) => decoded(bytes, options.encoding)),
  );
  const versions = { ours, base, theirs };
  if (isGuessContradicted(versions))
    throw new Error(
      'one side changed its encoding from one that is not Windows-1252 (--encoding can name it)',
    );
  const texts = mapThree(versions, ({ text }) => text);
  const { text, conflicts } = mergeFile(texts, options.language, options);
  return { bytes: await encodeMerged(text, versions), conflicts };
}

function mergeAsLines(files: Three<Buffer>, options: MergeOptions): MergedBytes {
  if ([files.ours, files.base, files.theirs].some((bytes) => bytes.includes(0))) return { conflicts: 1 };
  const texts = mapThree(files, (bytes) => bytes.toString('latin1'));
  const [oursLabel, theirsLabel] = [options.oursLabel, options.theirsLabel].map(
    (label) => label && Buffer.from(label).toString('latin1'),
  );
  const markers = { ...options, oursLabel, theirsLabel };
  const { text, conflicts } = withMarkers(mergeLines(texts), lineBreakOf(texts.ours), markers);
  return { bytes: Buffer.from(text, 'latin1'), conflicts };
}

export async function mergeBytes(files: Three<Buffer>, options: MergeOptions): Promise<MergedBytes> {
  const { ours, base, theirs } = files;
  if (theirs.equals(base) || theirs.equals(ours)) return { bytes: ours, conflicts: 0 };
  if (ours.equals(base)) return { bytes: theirs, conflicts: 0 };
  try {
    return await mergeAsText(files, options);
  } catch (error) {
    return { ...mergeAsLines(files, options), obstacle: messageOf(error) };
  }
}
