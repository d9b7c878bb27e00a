// Adds a line of text to a PNG, as the pieces' licence asks that their authors are named.
import { gzipSync } from 'node:zlib';

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;

/** gzip's trailer starts with it. `zlib.crc32` is missing from the Node of some versions of VS Code. */
function checksumOf(bytes: Buffer): number {
  const packed = gzipSync(bytes);
  return packed.readUInt32LE(packed.length - 8);
}

export function withCopyright(png: Uint8Array, text: string): Uint8Array {
  const body = Buffer.from(`tEXtCopyright\0${text}`, 'latin1');
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 'tEXt'.length);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(checksumOf(body), body.length + 4);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}
