// `scoresheet run` on a world file, and `scoresheet new droids`.
import { randomWorld } from '../../../core/games/droids/generator';
import { droidsLanguage } from '../../../core/games/droids/language';
import { readWorld } from '../../../core/games/droids/reader';
import { writeWorld } from '../../../core/games/droids/writer';
import { RecordReader } from '../../../core/games/grid/record';
import { quoted } from '../../../core/text/printable';
import { EXIT, usageFailure } from '../../../node/files/failure';
import { pickGame } from '../../chess/pickGame';
import type { Arguments } from '../../command';
import { FILE_OPTIONS } from '../../gameFiles';
import { STANDARD_INPUT, sourceFor } from '../../input';
import { stdout } from '../../io/output';
import { seedFor } from '../seed';
import { exitCodeFor, explainAll } from '../recordProblems';
import { runWorld, shellWord } from './run';

export async function runWorldFile(path: string, args: Arguments): Promise<number> {
  const record = await pickGame(await sourceFor(path, args), droidsLanguage);
  const reader = new RecordReader(record.text, {});
  const file = readWorld(reader);
  const problems = reader.problems.toArray();
  explainAll(path, record, problems);
  if (!file || reader.problems.hasError) return exitCodeFor(problems);
  const saveStem = path === STANDARD_INPUT ? 'droids' : path;
  const reading = Object.keys(FILE_OPTIONS).flatMap((name) =>
    args.has(name) ? [`--${name}`, args.text(name) ?? ''] : [],
  );
  const call = `scoresheet run ${[path, ...reading].map(shellWord).join(' ')}`;
  return runWorld(file.world, { path, saveStem, call }, args);
}

export function newWorld(args: Arguments): number | Promise<number> {
  const what = args.operands.join(' ');
  if (what !== 'droids') throw usageFailure(`expected droids${what ? `, not ${quoted(what)}` : ''}`);
  const seed = seedFor(args);
  if (args.has('run')) {
    const call = `scoresheet new droids --seed ${seed} --run`;
    return runWorld(randomWorld(seed), { path: '', saveStem: `droids-${seed}`, call }, args);
  }
  const needless = [...args.given.keys()].find((name) => name !== 'seed');
  if (needless) throw usageFailure(`--${needless} needs --run`);
  stdout.write(writeWorld(randomWorld(seed)));
  return EXIT.ok;
}
