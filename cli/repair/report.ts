// What `repair` prints about one game.
import type { RepairFix } from '../../core/chess/repair/fixes';
import {
  MOST_REPAIRS_PER_GAME,
  isStoppedAtLimit,
  type RepairResult,
  type GameError,
} from '../../core/chess/repair/repairGame';
import { printable } from '../../core/text/printable';
import type { Excerpt } from '../../core/text/lines';
import { stdout } from '../io/output';
import { json, locate, problemLine, type LocatedProblem } from '../report';

export interface GameReport extends RepairResult {
  /** From 1. */
  readonly game: number;
  readonly excerpt: Excerpt;
}

function located({ excerpt }: GameReport, { text, error }: GameError): LocatedProblem {
  return locate({ ...excerpt, text }, [error])[0];
}

function recordOf({ title, repair }: RepairFix): object {
  const { ply, san, ...others } = repair;
  return { ply, san, ...others, title };
}

export function printRecord(path: string, report: GameReport): void {
  const { game, repaired, left } = report;
  stdout.line(
    json({
      path,
      game,
      repairs: left?.repairs.map(recordOf) ?? [],
      error: left ? located(report, left) : null,
      written: repaired.map(({ repairs }) => recordOf(repairs[0])),
      stoppedAtLimit: isStoppedAtLimit(report),
    }),
  );
}

export function printLines(path: string, report: GameReport): void {
  const { repaired, left } = report;
  for (const fault of repaired) {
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
    stdout.line(
      `  Stopped after ${MOST_REPAIRS_PER_GAME} repairs in this game: run --write again for the rest`,
    );
}
