// Writes a whole game from its tree, which a program may have changed in any way.
import { quoted } from '../../../text/printable';
import { FEN_FIELD_COUNT, fenFields, readFen, startPosition, whyIllegal, writeFen } from '../../rules/fen';
import { NO_MOVE } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { HeaderAsRead } from '../../tree/gameTree';
import type { NodeData } from '../../tree/notes';
import type { TagPair } from '../../tree/visitor';
import { walkTree } from '../../tree/walk';
import { readSetup } from '../play/setup';
import { standardResult } from '../syntax/results';
import { findTag } from '../syntax/tags';
import type { Tag } from '../syntax/token';
import { PgnWriter } from './writer';

export interface GameData extends NodeData {
  readonly tags?: Readonly<Record<string, string>>;
  readonly fen?: string;
  readonly result?: string;
  readonly header?: HeaderAsRead;
}

const TAG_NAME = /^[\p{L}\d][\p{L}\w+#=:-]*$/u;

function pairsOf(tags: Readonly<Record<string, string>>): TagPair[] {
  return Object.entries(tags).map(([name, value]) => {
    if (!TAG_NAME.test(name)) throw new RangeError(`${quoted(name)} cannot be the name of a tag`);
    if (/[\r\n]/.test(value)) throw new RangeError(`The ${name} tag cannot hold a line break`);
    return { name, value: String(value) };
  });
}

/** If a program changed either the result or the Result tag, the changed one is used for both. */
function resultsOf({ tags, result, header }: GameData): { result: string; tag?: string } {
  const tag = tags?.Result;
  const isTagChanged = tag !== (header && findTag(header.tags, 'Result')?.value);
  if (result === undefined || result === header?.result) {
    return { result: (isTagChanged && tag && standardResult(tag)) || (result ?? '*'), tag };
  }
  const standard = standardResult(result);
  if (!standard) throw new RangeError(`${quoted(result)} is not a result`);
  return { result: standard, tag: tag && standard };
}

/** The start position comes from the tags. `fen` is used only if the FEN tag is missing or incomplete. */
function startOf(
  tags: readonly TagPair[],
  fen: string | undefined,
): { position: Position; isTagNeeded: boolean } {
  const setup = readSetup(
    '',
    tags.map((tag): Tag => ({ ...tag, kind: 'tag', start: 0, end: 0, isStandard: true })),
  );
  const tagged = setup.start ?? setup.diagram ?? startPosition();
  const fields = setup.fen ? Array.from(fenFields(setup.fen.value)) : [];
  const isWhole = fields.filter(Boolean).length === FEN_FIELD_COUNT;
  if (
    fen === undefined ||
    fen === writeFen(tagged) ||
    isWhole ||
    (setup.fen && fields[0] !== fenFields(fen)[0])
  )
    return { position: tagged, isTagNeeded: false };
  const position = readFen(fen, { chess960: setup.chess960, diagram: true });
  if (typeof position === 'string') throw new RangeError(`The FEN does not read, as ${position}`);
  return { position, isTagNeeded: !setup.fen };
}

/** Throws a RangeError for what no PGN can say, such as an illegal move. */
export function writeTree(game: GameData): string {
  const { result, tag } = resultsOf(game);
  const tags = pairsOf(tag === undefined ? (game.tags ?? {}) : { ...game.tags, Result: tag });
  const { position, isTagNeeded } = startOf(tags, game.fen);
  const reason = game.children?.some(({ move }) => move !== NO_MOVE) && whyIllegal(position);
  if (reason) throw new RangeError(`No move can be played from this position, as ${reason}`);
  const writer = new PgnWriter();
  for (const { name, value } of tags) {
    const earlier = game.header?.tags.filter((each) => each.name === name).slice(0, -1) ?? [];
    for (const each of earlier) writer.tag(name, each.value);
    writer.tag(name, value);
  }
  if (isTagNeeded && !findTag(tags, 'SetUp')) writer.tag('SetUp', '1');
  if (isTagNeeded) writer.tag('FEN', writeFen(position));
  writer.start({ position });
  walkTree(game, position, writer);
  writer.close(result);
  return writer.text();
}
