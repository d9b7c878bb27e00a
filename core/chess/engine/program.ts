// An engine as a program that reads and writes lines: a process under Node, and a worker in a browser.

/** Something that the user can put right: its message says what. */
export class EngineFailure extends Error {}

export interface ProgramListener {
  onLine(line: string): void;
  /** `cause` is a signal's name, an exit code or an error. */
  onEnd(cause: string): void;
}

export interface RunningProgram {
  write(line: string): void;
  /** Ends it in a moment, if it has not ended by itself. */
  close(): void;
  kill(): void;
}

export interface EngineProgram {
  /** Tells it from every other. */
  readonly path: string;
  readonly name: string;
  /** Rejects with an `EngineFailure`. */
  start(listener: ProgramListener): Promise<RunningProgram>;
}

/** Where engines run. */
export interface EngineHost {
  readonly cores: number;
  readonly megabytes: number;
  /** With no name, a native Stockfish or else the built-in one. Throws an `EngineFailure`. */
  locate(name: string): EngineProgram;
}

/** The name by which the user asks for the engine that we ship. */
export const BUILT_IN = 'built-in';
export const BUILT_IN_NAME = 'Stockfish (built-in)';
