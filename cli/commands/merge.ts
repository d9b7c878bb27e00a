import { Merger } from '../../core/repertoire/merge';
import { EXIT, Failure } from '../../node/files/failure';
import { RULE_OPTIONS } from '../chess/options';
import type { Command } from '../command';
import { FILE_OPTIONS } from '../gameFiles';
import { stderr, stdout } from '../io/output';
import { treesIn } from '../repertoire/trees';

export const merge: Command = {
  usage: '[options] PATH…',
  summary: 'Prints one tree for each start position, with every line and comment once.',
  options: {
    plies: { value: 'N', help: 'cut each line after N half-moves' },
    bare: { help: 'leave out comments and signs, such as the clocks of played games' },
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 a game has an error, 64 wrong call,\n65 unusable input or too large, 66 unreadable file, 73 --out cannot be written.',
  async run(args) {
    const merger = new Merger({ plies: args.integer('plies', 1), isBare: args.has('bare') });
    for await (const { tree, faults } of treesIn(args.someFiles(), args)) {
      if (!tree || faults.length > 0) {
        stderr.line(faults[0]);
        throw new Failure('nothing was merged', EXIT.invalid);
      }
      if (!merger.add(tree)) break;
    }
    const result = merger.result();
    if ('excess' in result)
      throw new Failure(
        `the merged game is too large, so cut its lines with --plies. ${result.excess}`,
        EXIT.data,
      );
    stdout.writeText(result.text);
    return EXIT.ok;
  },
};
