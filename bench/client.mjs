// An editor's side of a real connection to the language server.
import { execFileSync, spawn } from 'node:child_process';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';

/** @typedef {{ line: number, character: number }} Position */

export const uri = 'untitled:bench';
const SCREEN_LINES = 60;
const CAPABILITIES = {
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    publishDiagnostics: { relatedInformation: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
  },
};

/**
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>}
 */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export class Client {
  version = 1;
  child = spawn(process.execPath, ['dist/server.js', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  connection = createMessageConnection(
    new StreamMessageReader(this.child.stdout),
    new StreamMessageWriter(this.child.stdin),
  );
  /** @type {(() => void) | undefined} */
  onDiagnostics;
  /** @type {import('vscode-languageserver').Diagnostic[]} The latest. */
  diagnostics = [];

  /**
   * @param {string} [rootUri]
   * @returns {Promise<void>}
   */
  async start(rootUri) {
    this.connection.onNotification('textDocument/publishDiagnostics', ({ version, diagnostics }) => {
      if (version !== this.version) return;
      this.diagnostics = diagnostics;
      this.onDiagnostics?.();
    });
    this.connection.listen();
    const initializationOptions = { preview: true };
    await this.connection.sendRequest('initialize', {
      processId: null,
      rootUri,
      capabilities: CAPABILITIES,
      initializationOptions,
    });
  }

  /**
   * Resolves when the diagnostics for it have come.
   * @param {string} method
   * @param {object} params
   * @returns {Promise<void>}
   */
  change(method, params) {
    return new Promise((resolve) => {
      this.onDiagnostics = resolve;
      void this.connection.sendNotification(`textDocument/${method}`, params);
    });
  }

  /**
   * Types a character, or takes it back.
   * @param {Position} start
   * @param {string} text
   * @returns {Promise<void>}
   */
  type(start, text) {
    const range = { start, end: { ...start, character: start.character + (text === '' ? 1 : 0) } };
    return this.replace(range, text);
  }

  /**
   * @param {{ start: Position, end: Position }} range
   * @param {string} text
   * @returns {Promise<void>}
   */
  replace(range, text) {
    return this.change('didChange', {
      textDocument: { uri, version: ++this.version },
      contentChanges: [{ range, text }],
    });
  }

  /**
   * @param {string} method
   * @param {Position} position
   * @param {object} [more] further parameters
   * @returns {Promise<any>}
   */
  ask(method, position, more) {
    const { line } = position;
    const range = { start: { line, character: 0 }, end: { line: line + SCREEN_LINES, character: 0 } };
    return this.connection.sendRequest(method, { uri, textDocument: { uri }, position, range, ...more });
  }

  /** @returns {void} */
  stop() {
    this.connection.dispose();
    this.child.kill();
  }

  /** @returns {number} resident megabytes */
  memory() {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)])) / 1024;
  }
}
