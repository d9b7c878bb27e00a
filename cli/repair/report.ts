// What `repair` prints about one game.
import type { RepairFix } from '../../core/chess/repair/fixes';
import { MOST_SLIPS, isStoppedAtLimit, type RepairResult, type Slip } from '../../core/chess/repair/mend';
import { printable } from '../../core/text/printable';
import type { Excerpt } from '../../core/text/lines';
import { stdout } from '../io/output';
import { json, locate, problemLine, type LocatedProblem } from '../report';

export interface GameReport extends RepairResult {
  /** From 1. */
  readonly game: number;
  readonly excerpt: Excerpt;
}

function located({ excerpt }: GameReport, { text, error }: Slip): LocatedProblem {
  return locate({ ...excerpt, text }, [error])[0];
}

function recordOf({ title, repair }: RepairFix): object {
  const { ply, san, ...others } = repair;
  return { ply, san, ...others, title };
}

export function printRecord(path: string, report: GameReport): void {
  const { game, mended, left } = report;
  stdout.line(
    json({
      path,
      game,
      repairs: left?.repairs.map(recordOf) ?? [],
      error: left ? located(report, left) : null,
      written: mended.map(({ repairs }) => recordOf(repairs[0])),
      stoppedAtLimit: isStoppedAtLimit(report),
    }),
  );
}

export function printLines(path: string, report: GameReport): void {
  const { mended, left } = report;
  for (const fault of mended) {
    const { line, column } = located(report, fault);
    const label = stdout.styled('green', 'repaired');
    stdout.line(`${printable(path)}:${line}:${column}: ${label}: ${printable(fault.repairs[0].title)}`);
  }
  if (!left) return;
  stdout.line(problemLine(stdout, path, located(report, left)));
  for (const { title, repair } of left.repairs)
    stdout.line(`  ${repair.sure ? '*' : '?'} ${printable(title)}`);
  if (left.repairs.length === 0) stdout.line('  No repair found');
  if (isStoppedAtLimit(report))
    stdout.line(`  Stopped after ${MOST_SLIPS} repairs in this game: run --write again for the rest`);
}
