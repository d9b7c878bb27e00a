// All of Node that the client uses, and only in node.ts. Its whole types would let it into the web build.
declare module 'node:fs/promises' {
  export function appendFile(path: string, text: string): Promise<void>;
}

declare module 'node:os' {
  export function homedir(): string;
}
