// A game's tags, with the names and in the order that ChessBase exports them.
import { writeFen } from '../rules/fen';
import type { TagPair } from '../tree/visitor';
import { linkOf, type GameBatch } from './batch';
import { writeDate } from './bytes';
import type { GameHeader } from './header';
import type { DecodedMoves } from './moveRecord';
import { tagMaker, type SharedTag } from './sharedTags';

/** From 4 on they are forfeits. In the last, both players lose. */
const RESULTS = ['0-1', '1/2-1/2', '1-0', '*', '0-1', '1/2-1/2', '1-0', '0-0'];
const FIRST_FORFEIT = 4;
const ECO_CODES = Array.from({ length: 500 }, (_, code) => {
  return 'ABCDE'[Math.floor(code / 100)] + String(code % 100).padStart(2, '0');
});
const NO_TAGS: readonly TagPair[] = [];

export function resultNumbered(number: number): string {
  return RESULTS.at(number) ?? '*';
}

/** Their places among a game's tags. */
export const WHITE_TAG = 4;
export const BLACK_TAG = 5;
const SUBROUNDS = 256;

function writeRound(both: number): string {
  const [round, subround] = [Math.floor(both / SUBROUNDS), both % SUBROUNDS];
  const whole = round === 0 ? '?' : String(round);
  return subround === 0 ? whole : `${whole}.${subround}`;
}

const [event, site, white, black, result, eco] = ['Event', 'Site', 'White', 'Black', 'Result', 'ECO'].map(
  (name) => tagMaker<string>(name),
);
const [whiteElo, blackElo, plyCount] = ['WhiteElo', 'BlackElo', 'PlyCount'].map((name) =>
  tagMaker<number>(name),
);
const date = tagMaker('Date', writeDate);
const round = tagMaker('Round', writeRound);

function add(tags: TagPair[], name: string, value: string | undefined): void {
  if (value) tags.push({ name, value });
}

export function tagsOfGame(
  batch: GameBatch,
  index: number,
  header: GameHeader,
  { start, isSetUp, isChess960 }: DecodedMoves,
  plies: number,
): SharedTag[] {
  const { entities } = batch;
  const tournament = entities.tournaments.get(header.tournament);
  const tags = [
    event(tournament?.event || '?'),
    site(tournament?.site || '?'),
    date(header.date),
    round(SUBROUNDS * header.round + header.subround),
    white(entities.players.get(header.white) || '?'),
    black(entities.players.get(header.black) || '?'),
    result(resultNumbered(header.result)),
  ];
  // The low bits subdivide the code. Past E99, the field holds the number of a Chess960 start.
  const code = header.eco >> 7 > 0 && ECO_CODES.at((header.eco >> 7) - 1);
  if (code) tags.push(eco(code));
  if (header.whiteRating) tags.push(whiteElo(header.whiteRating));
  if (header.blackRating) tags.push(blackElo(header.blackRating));
  add(tags, 'Annotator', entities.annotators.get(header.annotator));
  if (isChess960) add(tags, 'Variant', 'Chess960');
  if (isSetUp) tags.push({ name: 'SetUp', value: '1' }, { name: 'FEN', value: writeFen(start) });
  tags.push(plyCount(plies));
  for (const tag of tournament?.tags ?? NO_TAGS) tags.push(tag);
  for (const tag of entities.sources.get(header.source) ?? NO_TAGS) tags.push(tag);
  const whiteTeam = entities.teams.get(linkOf(batch, index, 'whiteTeam'));
  const blackTeam = entities.teams.get(linkOf(batch, index, 'blackTeam'));
  add(tags, 'WhiteTeam', whiteTeam?.name);
  add(tags, 'BlackTeam', blackTeam?.name);
  add(tags, 'WhiteTeamCountry', whiteTeam?.country);
  add(tags, 'BlackTeamCountry', blackTeam?.country);
  // These two are ours. ChessBase's export loses them.
  add(tags, 'GameTitle', entities.titles.get(linkOf(batch, index, 'title')));
  if (header.result >= FIRST_FORFEIT && header.result < RESULTS.length) add(tags, 'Termination', 'forfeit');
  return tags;
}
