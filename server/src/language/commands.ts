// The commands that quick fixes name.
import { ExecuteCommandRequest } from 'vscode-languageserver';
import type { Context, Server } from '../lsp/server';
import { ALLOW_EDITS, allowEdits } from '../problems/undecodedText';
import { ADD_MOVE, addOfferedMove } from '../repertoire/additions';

const HANDLERS = new Map<string, (argument: unknown, context: Context) => void | Promise<void>>([
  [ALLOW_EDITS, allowEdits],
  [ADD_MOVE, addOfferedMove],
]);

export const COMMANDS: string[] = [...HANDLERS.keys()];

export function carryOutCommands(server: Server): void {
  server.on(ExecuteCommandRequest.type, 'urgent', async ({ command, arguments: given }, context) => {
    await HANDLERS.get(command)?.(given?.at(0), context);
    return null;
  });
}
