import { printable } from '../../core/text/printable';

export const EXIT = {
  ok: 0,
  invalid: 1,
  scan: 2,
  parse: 3,
  usage: 64,
  data: 65,
  unreadable: 66,
  unavailable: 69,
  internal: 70,
  unwritable: 73,
  interrupted: 130,
} as const;

/** Ends a command with one clear line. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
    cause?: unknown,
  ) {
    super(printable(message), { cause });
  }
}

/** The file changed during reading, so what was read may mix two versions. */
export class ChangedFile extends Failure {
  constructor(path: string) {
    super(`cannot read ${path}: it changed while it was being read`, EXIT.unreadable);
  }
}

/** The file was read to its end, and has given all its sound games. */
export class DamagedGames extends Failure {
  constructor(name: string, damage: string) {
    super(`cannot read all of ${name}: ${damage}`, EXIT.unreadable);
  }
}

/** A folder holds games in a format that is not read. That is said, but fails no command. */
export class PassedOver extends Failure {
  constructor(path: string, cause: string) {
    super(`passed over ${path}: ${cause}`, EXIT.ok);
  }
}

export function leftOutMessage(name: string, leftOut: string): string {
  return printable(`not carried over from ${name}: ${leftOut}`);
}

export function usageFailure(message: string): Failure {
  return new Failure(message, EXIT.usage);
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ELOOP: 'its links go round in a circle',
};

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error)] ?? messageOf(error);
}

export function unreadable(path: string, error: unknown): Failure {
  return new Failure(`cannot read ${path}: ${causeOf(error)}`, EXIT.unreadable, error);
}

export function unwritable(path: string, error: unknown): Failure {
  return new Failure(`cannot write ${path}: ${causeOf(error)}`, EXIT.unwritable, error);
}
