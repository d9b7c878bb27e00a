import { printable } from '../../core/text/printable';
import { AtomicFile } from '../../node/files/atomicFile';
import { EXIT, usageFailure } from '../../node/files/failure';
import { mergeBytes } from '../../node/versions/mergeBytes';
import { readBytes } from '../../node/versions/version';
import type { Arguments, Command } from '../command';
import { FILE_OPTIONS } from '../gameFiles';
import { languageOfVersions } from '../git/language';
import { encodingFor } from '../input';
import { stderr, stdout } from '../io/output';
import { counted } from '../report';

/** Git before 2.44 hands over its placeholders for the branches' names as they are. */
const UNFILLED_LABEL = /^%[XSY]$/;

function labelsOf({ every, operands }: Arguments): { oursLabel?: string; theirsLabel?: string } {
  const given = every.filter(({ name }) => name === 'label').map(({ value = '' }) => value);
  if (given.length > 3) throw usageFailure('-L can be given three times at most');
  const [oursLabel, , theirsLabel] = operands.map((path, at) =>
    UNFILLED_LABEL.test(given[at] ?? '') ? undefined : given[at] || path,
  );
  return { oursLabel, theirsLabel };
}

export const mergeFile: Command = {
  usage: '[options] OURS BASE THEIRS',
  summary:
    'Merges into OURS what changed from BASE to THEIRS, move by move. It stands in for git merge-file.',
  options: {
    stdout: { short: 'p', help: 'print the result, and leave OURS as it is' },
    label: { short: 'L', value: 'TEXT', help: "the markers' names for OURS, BASE and THEIRS, in turn" },
    'marker-size': { value: 'N', help: 'how many characters a marker has (default: 7)' },
    name: { value: 'NAME', help: "the file's real name, where these are temporary copies" },
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 merged, 1 conflicts, 64 wrong call,\n66 unreadable file, 73 OURS cannot be written.',
  async run(args) {
    const { operands } = args;
    if (operands.length !== 3)
      throw usageFailure(`expected OURS, BASE and THEIRS, got ${counted(operands.length, 'file')}`);
    const name = args.text('name') ?? operands[0];
    const language = languageOfVersions([name, ...operands], args);
    const options = {
      ...labelsOf(args),
      markerSize: args.integer('marker-size', 1, 999),
      language: language.isChess ? language : undefined,
      encoding: await encodingFor(args),
    };
    const target = args.has('stdout') ? undefined : new AtomicFile(operands[0]);
    const [ours, base, theirs] = operands.map(readBytes);
    const { bytes, conflicts, obstacle } = await mergeBytes({ ours, base, theirs }, options);
    if (bytes && !target) stdout.writeBytes(bytes);
    if (bytes && target && !bytes.equals(ours)) {
      target.write(bytes);
      target.commit();
    }
    const tell = (message: string): void => stderr.line(printable(`scoresheet: ${name}: ${message}`));
    if (!bytes) tell(`NOT merged, and none of their changes are in it, since ${obstacle}`);
    else if (obstacle) tell(`merged by lines and not by moves, since ${obstacle}`);
    if (bytes && conflicts > 0) tell(counted(conflicts, 'conflict'));
    return conflicts > 0 ? EXIT.invalid : EXIT.ok;
  },
};
