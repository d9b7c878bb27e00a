// Writes a ChessBase base, from the format's description.
import iconv from 'iconv-lite';
import { visitPgn } from '../../../core/chess/pgn/read/reader';
import { big, little, moveRecord } from './moves';

const RESULTS = ['0-1', '1/2-1/2', '1-0', '*'];

/** Bytes stay as they are. A string is Windows-1252, as in an old base. */
export const bytesOf = (text) =>
  typeof text === 'string' ? iconv.encode(text, 'windows-1252') : Buffer.from(text);

export function packedDate(date = '') {
  const [year, month, day] = date.split('.').map(Number);
  return ((year || 0) << 9) | ((month || 0) << 5) | (day || 0);
}

/** The games of a PGN text, for `writeBase`. Their comments and signs become annotations. */
export function* gamesOfPgn(text) {
  const newVisitor = () => {
    const newNode = (parent, move) => ({ parent, move, children: [], nags: [], comments: [] });
    const game = { tags: {}, root: newNode() };
    const outer = [];
    let node = game.root;
    let opensLine = false;
    let before = [];
    return {
      tag: (name, value) => (game.tags[name] = value),
      start: ({ position }) => (game.start = position?.clone()),
      move({ move }) {
        node.children.push((node = newNode(node, move)));
        node.before = before;
        [before, opensLine] = [[], false];
      },
      note(note) {
        if (note.kind === 'sign') node.nags.push(note.nag);
        if (note.kind === 'comment') (opensLine ? before : node.comments).push(note.words);
      },
      enter() {
        outer.push(node);
        [node, opensLine] = [node.parent, true];
      },
      leave: () => (node = outer.pop()),
      end: ({ result, plies }) => ({
        ...game,
        plies,
        isSetUp: 'FEN' in game.tags,
        result: RESULTS.indexOf(result),
      }),
    };
  };
  for (const game of visitPgn(text, {}, newVisitor)) if (game.start) yield game;
}

/** One game, with anything that PGN cannot say in `more`. */
export const game = (pgn, more = {}) => ({ ...gamesOfPgn(pgn).next().value, ...more });

/** An annotation is the number of its move, its type and its data. */
export const comment = (move, text, type = 0x02) => [move, type, [0, 0, ...bytesOf(text)]];

function annotationRecord(id, { root, annotations = [] }, nodes) {
  const all = [root, ...nodes]
    .flatMap(({ before = [], nags, comments }, at) => [
      ...before.map((words) => comment(at - 1, Buffer.from(words), 0x82)),
      ...nags.map((nag) => [at - 1, 0x03, [nag]]),
      ...comments.map((words) => comment(at - 1, Buffer.from(words))),
    ])
    .concat(annotations);
  if (all.length === 0) return undefined;
  const body = Buffer.concat(
    all.map(([move, type, data, size = data.length + 6]) =>
      Buffer.from([...big(move, 3), type, ...big(size, 2), ...data]),
    ),
  );
  const head = [...big(id, 3), 1, 0, 14, 14, ...big(all.length + 1, 3), ...big(body.length + 14, 4)];
  return Buffer.concat([Buffer.from(head), body]);
}

/** What follows the zero is left over from earlier contents. */
function field(text = '', length) {
  const bytes = Buffer.alloc(length, '#');
  Buffer.concat([bytesOf(text === '?' ? '' : text), Buffer.of(0)]).copy(bytes);
  return bytes;
}

class EntityFile {
  ids = new Map();

  constructor(size, extraHeaderBytes) {
    Object.assign(this, { size, extraHeaderBytes });
  }

  idOf(...fields) {
    const record = Buffer.alloc(9 + this.size, 0xee);
    Buffer.concat(
      fields.map((each) => Buffer.from(each)),
      this.size - 8,
    ).copy(record, 9);
    const key = record.toString('latin1');
    return this.ids.get(key) ?? this.ids.set(key, this.ids.size).size - 1;
  }

  bytes() {
    const { ids, size, extraHeaderBytes } = this;
    const header = [ids.size, 0, 1234567890, size, -1, ids.size, extraHeaderBytes].flatMap((each) =>
      little(each, 4),
    );
    const records = Buffer.from([...ids.keys()].join(''), 'latin1');
    return Buffer.concat([Buffer.from(header), Buffer.alloc(extraHeaderBytes, 7), records]);
  }
}

function playerId(players, name = '') {
  const [last, first] = Array.isArray(name) ? name : name.split(/, ?/);
  return players.idOf(field(last, 30), field(first, 20));
}

function headerOf(game, files, offsets) {
  const { tags, type = 1, tournament = [], source = [] } = game;
  const [round, subround] = (tags.Round ?? '').split('.').map(Number);
  const eco = /^[A-E]\d\d/.test(tags.ECO)
    ? 100 * (tags.ECO.charCodeAt(0) - 65) + parseInt(tags.ECO.slice(1)) + 1
    : 0;
  const ids = [
    playerId(files.cbp, game.white ?? tags.White),
    playerId(files.cbp, game.black ?? tags.Black),
    files.cbt.idOf(
      field(tags.Event, 40),
      field(tags.Site, 30),
      little(packedDate(tags.EventDate), 4),
      tournament,
    ),
    files.cbc.idOf(field(tags.Annotator, 45)),
    files.cbs.idOf(field(tags.SourceTitle, 25), field(tags.Source, 16), source),
  ];
  return Buffer.from([
    type,
    ...offsets.flatMap((offset) => big(offset, 4)),
    ...[...ids, packedDate(tags.Date)].flatMap((each) => big(each, 3)),
    ...[game.result, game.evaluation ?? 0, round || 0, subround || 0],
    ...[Number(tags.WhiteElo) || 0, Number(tags.BlackElo) || 0, game.eco ?? 128 * eco].flatMap((each) =>
      big(each, 2),
    ),
    ...Array(8).fill(0),
    Math.min(255, Math.ceil(game.plies / 2)),
  ]);
}

function extensionOf({ tags, title, teamFields = [] }, files, [moves, annotations], size) {
  const teams = [tags.WhiteTeam, tags.BlackTeam].map((team) =>
    team ? files.cbe.idOf(field(team, 45), teamFields) : -1,
  );
  const record = Buffer.alloc(120);
  record.set([...teams, -1].flatMap((each) => big(each, 4)));
  record.set(big(annotations, 8), 12);
  record.set(big(moves, 8), 30);
  record.set(big(title ? files.cbl.idOf(field('', 200), field(title, 200)) : -1, 4), 116);
  return record.subarray(0, size);
}

/**
 * The files of a base, by name. `isOld` gives the short headers and records of the 1990s. With `gap`, the offsets are
 * as if so many bytes stood after the headers of the .cbg and .cba files.
 */
export function writeBase(games, { name = 'base', isOld = false, extensionBytes = 120, gap = 0 } = {}) {
  const sizes = { cbp: 58, cbt: 90, cbc: 53, cbs: isOld ? 33 : 59, cbe: 63, cbl: 1608 };
  const files = Object.fromEntries(
    Object.entries(sizes).map(([kind, size]) => [kind, new EntityFile(size, isOld ? 0 : 4)]),
  );
  files.cbl.idOf([]);
  const first = isOld ? 10 : 26;
  const parts = { cbh: [], cbj: [], cbg: [], cba: [] };
  const ends = { cbg: first + gap, cba: first + gap };
  const append = (kind, record) => {
    parts[kind].push(record);
    return (ends[kind] += record.length) - record.length;
  };
  for (const game of games) {
    const { nodes, record } = moveRecord(game);
    const annotations = annotationRecord(parts.cbh.length + 1, game, nodes);
    const offsets = [append('cbg', record), annotations ? append('cba', annotations) : 0];
    parts.cbh.push(headerOf(game, files, offsets));
    parts.cbj.push(extensionOf(game, files, offsets, extensionBytes));
  }
  const count = parts.cbh.length;
  const joined = (kind, length, header) =>
    Buffer.concat([Buffer.concat([Buffer.from(header)], length), ...parts[kind]]);
  const all = {
    cbh: joined('cbh', 46, [0, 0, isOld ? 36 : 44, 0, 46, 1, ...big(count + 1, 4)]),
    cbg: joined('cbg', first, [0, first, ...big(ends.cbg, 4)]),
    cba: joined('cba', first, [0, first, ...big(ends.cba, 4)]),
    ...Object.fromEntries(Object.entries(files).map(([kind, file]) => [kind, file.bytes()])),
    cbj: joined(
      'cbj',
      32,
      [11, extensionBytes, count].flatMap((each) => little(each, 4)),
    ),
  };
  const kinds = Object.keys(all).filter((kind) => !isOld || !['cbj', 'cbe', 'cbl'].includes(kind));
  return Object.fromEntries(kinds.map((kind) => [`${name}.${kind}`, all[kind]]));
}
