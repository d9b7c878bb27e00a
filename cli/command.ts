// What a command is, how its arguments are read, and how it is run.
import { parseArgs } from 'node:util';
import { quoted } from '../core/text/printable';
import { withMainFiles } from '../node/files/baseSisters';
import { EXIT, Failure, causeOf, usageFailure } from '../node/files/failure';
import { tellReadingNotes } from './readingNotes';
import { drained, stderr, stdout } from './io/output';

export interface Option {
  readonly help: string;
  readonly short?: string;
  /** The name of its value, in an option that takes one. */
  readonly value?: string;
}

export type OptionTable = Readonly<Record<string, Option>>;

export interface Command {
  /** What follows the command's name. */
  readonly usage: string;
  readonly summary: string;
  readonly options: OptionTable;
  /** Printed at the end of the help. */
  readonly remarks?: string;
  /** Resolves to the exit code. */
  run(args: Arguments): number | Promise<number>;
}

/** How `scoresheet run` plays one language. */
export interface Runner {
  readonly options: OptionTable;
  run(path: string, args: Arguments): number | Promise<number>;
}

const HELP_OPTIONS: OptionTable = {
  help: { short: 'h', help: 'show this help' },
  version: { help: 'show the version' },
};

export class Arguments {
  operands: readonly string[];
  /** In the order last given. */
  readonly given = new Map<string, string | undefined>();
  /** In order, with the repeats. */
  readonly every: { readonly name: string; readonly value?: string }[] = [];

  constructor(
    args: string[],
    private readonly table: OptionTable,
  ) {
    const operands: string[] = [];
    const options = Object.fromEntries(
      Object.entries(table).map(([name, { value, short }]) => [
        name,
        { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
      ]),
    );
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') operands.push(token.value);
      if (token.kind !== 'option') continue;
      const { name, rawName, value } = token;
      if (!Object.hasOwn(table, name)) throw usageFailure(`unknown option ${quoted(rawName)}`);
      if (table[name].value && value === undefined) throw usageFailure(`${rawName} needs a value`);
      if (!table[name].value && value !== undefined) throw usageFailure(`${rawName} takes no value`);
      this.every.push({ name, value });
      this.given.delete(name);
      this.given.set(name, value);
    }
    this.operands = operands;
  }

  /** Expands `*` and `?` in the operands, and in the options that take a PATH. */
  async withWildcardsExpanded(): Promise<this> {
    const hasWildcard = (text: string | undefined): text is string => /[*?]/.test(text ?? '');
    const inOptions = this.every.filter(
      ({ name, value }) => this.table[name].value === 'PATH' && hasWildcard(value),
    );
    if (inOptions.length === 0 && !this.operands.some(hasWildcard)) return this;
    const { expanded } = await import('./wildcards');
    this.operands = (await Promise.all(this.operands.map(expanded))).flat();
    for (const option of inOptions) {
      const paths = await expanded(option.value ?? '');
      this.every.splice(
        this.every.indexOf(option),
        1,
        ...paths.map((value) => ({ name: option.name, value })),
      );
    }
    return this;
  }

  /** `old.cbg` and `old.*` stand for the base `old.cbh`. */
  withBasesNamedOnce(): this {
    this.operands = withMainFiles(this.operands);
    return this;
  }

  has(name: string): boolean {
    return this.given.has(name);
  }

  text(name: string): string | undefined {
    return this.given.get(name);
  }

  integer(name: string, least: number, most: number = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
    throw usageFailure(`--${name} takes a whole number ${range}, not ${quoted(text)}`);
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    const chosen = choices.find((each) => each === text);
    if (text === undefined || chosen) return chosen;
    throw usageFailure(`--${name} takes one of ${choices.join(', ')}, not ${quoted(text)}`);
  }

  onlyFile(): string {
    if (this.operands.length > 1) throw usageFailure(`expected one FILE, got ${this.operands.length}`);
    return this.someFiles()[0];
  }

  someFiles(): readonly string[] {
    if (this.operands.length === 0) throw usageFailure('no FILE given');
    return this.operands;
  }
}

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`).join('\n');
}

function helpFor(name: string, { usage, summary, options, remarks }: Command): string {
  const rows = Object.entries({ ...options, ...HELP_OPTIONS }).map(([long, { short, value, help }]) => {
    return [`${short ? `-${short}, ` : '    '}--${long}${value ? ` ${value}` : ''}`, help] as const;
  });
  return [`Usage: ${name} ${usage}`, summary, `Options:\n${columns(rows)}`, remarks ?? []]
    .flat()
    .join('\n\n');
}

async function exitCodeOf(name: string, command: Command, rawArgs: string[]): Promise<number> {
  const args = new Arguments(rawArgs, { ...command.options, ...HELP_OPTIONS });
  if (args.has('help')) stdout.line(helpFor(name, command));
  else if (args.has('version')) stdout.line(VERSION);
  else return command.run((await args.withWildcardsExpanded()).withBasesNamedOnce());
  return EXIT.ok;
}

export function reportFailure(name: string, error: unknown): number {
  const failure =
    error instanceof Failure ? error : new Failure(`internal error: ${causeOf(error)}`, EXIT.internal);
  const advice = failure.exitCode === EXIT.usage ? ` (see ${name} --help)` : '';
  stderr.line(`${name.split(' ')[0]}: ${failure.message}${advice}`);
  return failure.exitCode;
}

export async function runCommand(name: string, command: Command, rawArgs: string[]): Promise<void> {
  try {
    process.exitCode = await exitCodeOf(name, command, rawArgs).finally(() => tellReadingNotes(name));
    stdout.flush();
    await drained();
  } catch (error) {
    process.exitCode = reportFailure(name, error);
  }
}
