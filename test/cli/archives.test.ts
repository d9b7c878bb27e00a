import { crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { chess, scoresheet } from '../support/cli';

const GAME = '[White "Tal"]\n\n1. e4 e5 *';

/** Little-endian numbers, each given as its width in bytes and its value. */
const numbers = (...pairs) =>
  Buffer.concat(
    pairs.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, Math.min(width, 6));
      return bytes;
    }),
  );

function zipOf(files, { flags = 0, checksumOf = crc32 } = {}) {
  const [bodies, directory] = [[], []];
  for (const [name, text] of Object.entries(files)) {
    const packed = deflateRawSync(text);
    const sizes = [packed.length, Buffer.byteLength(text)].map((size) => [4, size]);
    const about = numbers([2, 20], [2, flags], [2, 8], [4, 0], [4, checksumOf(text)], ...sizes, [
      4,
      name.length,
    ]);
    const offset = Buffer.concat(bodies).length;
    bodies.push(Buffer.from('PK\x03\x04'), about, Buffer.from(name), packed);
    directory.push(Buffer.from('PK\x01\x02\0\0'), about, numbers([10, 0], [4, offset]), Buffer.from(name));
  }
  const [body, listing, count] = [Buffer.concat(bodies), Buffer.concat(directory), Object.keys(files).length];
  const end = numbers([4, 0], [2, count], [2, count], [4, listing.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, listing, Buffer.from('PK\x05\x06'), end]);
}

const zstdFrame = (windowLog, ...blocks) =>
  Buffer.concat([numbers([4, 0xfd2fb528], [1, 0], [1, (windowLog - 10) << 3]), ...blocks]);
const lastBlock = (text) => Buffer.concat([numbers([3, (text.length << 3) | 1]), Buffer.from(text)]);
const blockOfSpaces = numbers([3, ((2 ** 17) << 3) | 2], [1, 32]);
/** As pzstd writes one before each frame of lichess's files. */
const skippableFrame = numbers([4, 0x184d2a50], [4, 4], [4, 0]);

/** The game, by `zstd --check`. */
const CHECKED_FRAME = Buffer.from(
  '28b52ffd0458c900005b5768697465202254616c225d0a0a312e206534206535202ad29b6336',
  'hex',
);

const ARCHIVES = {
  'f.pgn.zst': Buffer.concat([skippableFrame, CHECKED_FRAME]),
  'a.pgn.gz': Buffer.concat([gzipSync(GAME.slice(0, 9)), gzipSync(GAME.slice(9))]),
  'b.PGN.ZST': Buffer.concat(
    [GAME.slice(0, 9), GAME.slice(9)].flatMap((part) => [skippableFrame, zstdFrame(23, lastBlock(part))]),
  ),
  'c.zip': zipOf({ 'readme.txt': 'Hello', 'twic/1.pgn': GAME, '__MACOSX/._1.pgn': '\0\x05' }),
};

test.each(Object.keys(ARCHIVES))('every command reads %s as it does the plain file', (name) => {
  const files = { ...ARCHIVES, 'plain.pgn': GAME };
  for (const args of [
    ['check'],
    ['run'],
    ['format'],
    ['convert', '--to', 'json'],
    ['find', '--pgn'],
    ['explore'],
  ]) {
    const { stdout } = scoresheet([...args, 'plain.pgn'], { files });
    expect(scoresheet([...args, name], { files })).toMatchObject({ stdout, stderr: '', exit: 0 });
  }
  expect(chess([name], { files }).stdout).toContain('e7 to e5');
});

test("a folder's archives are searched, a zip's files in turn, but never formatted", () => {
  const files = {
    ...ARCHIVES,
    'd.zip': zipOf({ 'a.pgn': GAME, 'b.pgn': GAME }),
    'photos.zip': zipOf({ 'a.jpg': '' }),
    'e.tar.gz': 'x',
  };
  expect(scoresheet(['check', '.'], { files })).toMatchObject({
    stdout: expect.stringMatching(/^5 files, 6 games.* 0 errors/),
    exit: 0,
  });
  expect(scoresheet(['format', '--write', '.'], { files })).toMatchObject({ stderr: '', exit: 0 });
  expect(scoresheet(['format', '--check', '.'], { files }).stdout).toBe('');
  expect(scoresheet(['format', '--write', 'a.pgn.gz'], { files }).exit).toBe(64);
});

test.each([
  ['a.pgn.gz', gzipSync(GAME).subarray(0, -5), 'cut short'],
  ['a.pgn.gz', 'junk', 'does not unpack'],
  ['a.pgn.zst', zstdFrame(20, lastBlock(GAME)).subarray(0, -5), 'cut short'],
  ['a.pgn.zst', 'junk', 'invalid zstd data'],
  ['a.pgn.gz', GAME, 'it is plain PGN'],
  ['a.pgn.zst', zstdFrame(27, blockOfSpaces, lastBlock(GAME)), '--long'],
  ['a.pgn.zst', Buffer.concat([zstdFrame(20, lastBlock(GAME)), zstdFrame(20).subarray(0, 5)]), 'cut short'],
  ['a.zip', zipOf({ 'a.pgn': GAME }).subarray(0, -9), 'cut short'],
  ['a.zip', 'junk', 'no zip file'],
  ['a.pgn.zst', skippableFrame.subarray(0, -1), 'cut short'],
  [
    'a.pgn.zst',
    Buffer.concat([
      CHECKED_FRAME,
      Buffer.from(CHECKED_FRAME.toString('latin1').replace('Tal', 'Tel'), 'latin1'),
    ]),
    'checksum',
  ],
  ['a.pgn', gzipSync(GAME), 'gzip: .* .pgn.gz'],
  ['a.pgn', ARCHIVES['b.PGN.ZST'], 'zstd: .* .pgn.zst'],
  ['a.pgn', ARCHIVES['c.zip'], 'zip: .* .zip'],
  ['a.zip', gzipSync(GAME), 'gzip: .* .pgn.gz'],
  ['a.pgn.gz', CHECKED_FRAME, 'zstd: .* .pgn.zst'],
  ['a.pgn', 'BZh91AY&SY', 'bzip2, which is not read: unpack it'],
  ['a.pgn.xz', Buffer.from('fd377a585a00', 'hex'), 'xz, which is not read: unpack it'],
  ['a.pgn', Buffer.from(`{Партия} ${GAME}`, 'utf16le'), '--encoding utf-16le'],
  ['a.pgn', Buffer.from(GAME, 'utf16le').swap16(), '--encoding utf-16be'],
  ['a.zip', zipOf({ 'a.pgn': GAME }, { checksumOf: () => 1 }), 'checksum'],
  ['a.zip', zipOf({ 'a.txt': GAME }), 'no .pgn file'],
])('%s that is damaged says so, each time (%#)', (name, bytes, cause) => {
  const { cwd } = scoresheet(['index', name], { files: { [name]: bytes } });
  const { stderr, exit } = scoresheet(['find', name], { cwd });
  expect([stderr, exit]).toEqual([expect.stringMatching(`^scoresheet: cannot read ${name}: .*${cause}`), 66]);
});

test('an archive that is cut short gives all the games before the cut', () => {
  const files = { 'a.pgn.gz': gzipSync(`${GAME}\n\n`.repeat(20_000)).subarray(0, -8) };
  expect(scoresheet(['find', '--count', '.'], { files })).toMatchObject({ stdout: '20000\n', exit: 66 });
  expect(scoresheet(['find', '--pgn', '.'], { files }).stdout.match(/Tal/g)).toHaveLength(20_000);
});

test('an archive that unpacks to 50 GB of one game is refused at the limit', () => {
  const files = {
    'a.pgn.zst': zstdFrame(20, Buffer.concat(Array(400_000).fill(blockOfSpaces)), lastBlock('*')),
  };
  for (const command of ['check', 'find'])
    expect(scoresheet([command, '.'], { files })).toMatchObject({
      stderr: expect.stringContaining('over 16 MB for one game'),
      exit: 65,
    });
});

test('an archive that is not read is named in a folder, on standard input and inside another', () => {
  const files = { 'a.pgn': GAME, 'b.pgn.bz2': 'BZh91AY&SY', 'c.pgn.gz': gzipSync(gzipSync(GAME)) };
  expect(scoresheet(['find', '--count', '.'], { files })).toMatchObject({
    stdout: '1\n',
    stderr: expect.stringMatching(/b.pgn.bz2: it is packed with bzip2.*\n.*what c.pgn.gz holds: .*gzip/),
    exit: 66,
  });
  expect(scoresheet(['check', '--language', 'pgn', '-'], { input: gzipSync(GAME) })).toMatchObject({
    stderr: expect.stringContaining('gzip: unpack it first'),
    exit: 66,
  });
});

test('each file of a zip has its own encoding, and format prints them all as UTF-8', () => {
  const game = '[White "Réti"]\n\n1. Nf3 *\n';
  const members = {
    'a.pgn': Buffer.from(`\ufeff${game}`, 'utf16le'),
    'b.pgn': Buffer.from(game, 'latin1'),
    'c.pgn': Buffer.from(`\ufeff${game}`, 'utf16le').swap16(),
    'd.pgn': `\ufeff${game}`,
  };
  const { stdout, exit } = scoresheet(['format', 'a.zip'], { files: { 'a.zip': zipOf(members) } });
  expect([stdout.replace(/\n+/g, '\n'), exit]).toEqual([game.replace('\n\n', '\n').repeat(4), 0]);
});
