// Writes a .cbv archive.
import { bytesOf } from './base';
import { big, little } from './moves';

/** The bytes of the longest run or repeat that starts here, and how many bytes it stands for. */
function itemAt(bytes, at, lastSeen) {
  const lengthFrom = (from, most) => {
    let length = 0;
    while (length < most && at + length < bytes.length && bytes[from(length)] === bytes[at + length])
      length++;
    return length;
  };
  const run = lengthFrom(() => at, 4114);
  if (run >= 19) return [[0x10 | ((run - 19) & 15), (run - 19) >> 4, bytes[at]], run];
  const key = (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  const back = at - (lastSeen.get(key) ?? -Infinity);
  lastSeen.set(key, at);
  const length = back >= 3 && back <= 4098 ? lengthFrom((i) => at - back + i, Math.min(back, 271)) : 0;
  const [low, high] = [(back - 3) & 15, (back - 3) >> 4];
  if (length >= 16) return [[0x20 | low, high, length - 16], length];
  if (length >= 3) return [[(length << 4) | low, high], length];
  return run >= 3 ? [[run - 3, bytes[at]], run] : undefined;
}

function withRepeats(bytes) {
  const packed = [];
  const lastSeen = new Map();
  for (let at = 0, items = 0, flagsAt = 0; at < bytes.length; items = (items + 1) % 16) {
    if (items === 0) flagsAt = packed.push(0, 0) - 2;
    const item = itemAt(bytes, at, lastSeen);
    if (item) packed[flagsAt + (items < 8 ? 1 : 0)] |= 0x80 >> (items % 8);
    packed.push(...(item?.[0] ?? [bytes[at]]));
    at += item?.[1] ?? 1;
  }
  return packed;
}

function huffmanCoded(bytes) {
  const counts = Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const codes = Array(256).fill('');
  // The added weight keeps every code within 15 bits.
  const trees = counts.flatMap((count, value) =>
    count ? [{ weight: count + bytes.length / 500, values: [value] }] : [],
  );
  if (trees.length === 1) codes[bytes[0]] = '0';
  while (trees.length > 1) {
    const pair = trees.sort((a, b) => a.weight - b.weight).splice(0, 2);
    pair.forEach(({ values }, bit) => values.forEach((value) => (codes[value] = bit + codes[value])));
    trees.push({ weight: pair[0].weight + pair[1].weight, values: pair.flatMap(({ values }) => values) });
  }
  const table = codes.map((code) => code.length.toString(2).padStart(4, '0') + code).join('');
  const bits = table + bytes.map((byte) => codes[byte]).join('');
  return [...big(bytes.length, 2), ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))];
}

/** With its length and its checksum. */
export function framed(block) {
  let sum = 0;
  for (let at = 0; at + 1 < block.length; at += 2) sum += block[at] + 256 * block[at + 1];
  return Buffer.from([...little(block.length, 2), ...little(sum, 2), ...block]);
}

/** Bit 0 of `method` asks for runs and repeats, and bit 1 for a Huffman code. */
export function packBlock(bytes, method) {
  const repeated = method & 1 ? withRepeats(bytes) : [...bytes];
  // ChessBase too leaves out a step that gains nothing.
  if (repeated.length > 62_000) return packBlock(bytes, method & 2);
  return [method, ...(method & 2 ? huffmanCoded(repeated) : repeated)];
}

/** `files` holds each file's bytes, or else its `packed` bytes and its `size`. */
export function writeArchive(files, { method = 3, blockBytes = 61_440, entryBytes = 173 } = {}) {
  let offset = 8 + entryBytes * Object.keys(files).length;
  const members = Object.entries(files).map(([name, file]) => {
    const blocks = [];
    for (let at = 0; at < file.length; at += blockBytes)
      blocks.push(framed(packBlock(file.subarray(at, at + blockBytes), method)));
    const { packed = Buffer.concat(blocks), size = file.length } = file;
    const numbers = [offset, packed.length, size];
    offset += packed.length;
    const entry = Buffer.alloc(173, 0x55);
    entry.set([...bytesOf(name), 0]);
    entry.set(
      numbers.flatMap((each) => little(each, 4)),
      128,
    );
    entry.set(
      numbers.flatMap((each) => little(each, 8)),
      149,
    );
    return { entry: entry.subarray(0, entryBytes), packed };
  });
  const header = Buffer.from([8, 0, ...little(members.length, 2), entryBytes, 0, 3, 0]);
  return Buffer.concat([
    header,
    ...members.map(({ entry }) => entry),
    ...members.map(({ packed }) => packed),
  ]);
}
