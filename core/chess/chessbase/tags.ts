// A game's tags, with the names and in the order that ChessBase exports them.
import { writeFen } from '../rules/fen';
import type { TagPair } from '../tree/visitor';
import { linkOf, type GameBatch } from './batch';
import { writeDate } from './bytes';
import type { GameHeader } from './header';
import type { DecodedMoves } from './moveRecord';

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

/** Games in a row tend to be of one day. */
let lastDay = { date: 0, text: writeDate(0) };

function dayOf(date: number): string {
  if (date !== lastDay.date) lastDay = { date, text: writeDate(date) };
  return lastDay.text;
}

function roundOf({ round, subround }: GameHeader): string {
  const whole = round === 0 ? '?' : String(round);
  return subround === 0 ? whole : `${whole}.${subround}`;
}

function add(tags: TagPair[], name: string, value: string | number | undefined): void {
  if (value) tags.push({ name, value: String(value) });
}

export function tagsOfGame(
  batch: GameBatch,
  index: number,
  header: GameHeader,
  { start, isSetUp, isChess960 }: DecodedMoves,
  plies: number,
): TagPair[] {
  const { entities } = batch;
  const tournament = entities.tournaments.get(header.tournament);
  const tags: TagPair[] = [
    { name: 'Event', value: tournament?.event || '?' },
    { name: 'Site', value: tournament?.site || '?' },
    { name: 'Date', value: dayOf(header.date) },
    { name: 'Round', value: roundOf(header) },
    { name: 'White', value: entities.players.get(header.white) || '?' },
    { name: 'Black', value: entities.players.get(header.black) || '?' },
    { name: 'Result', value: resultNumbered(header.result) },
  ];
  // The low bits subdivide the code. Past E99, the field holds the number of a Chess960 start.
  if (header.eco >> 7 > 0) add(tags, 'ECO', ECO_CODES.at((header.eco >> 7) - 1));
  add(tags, 'WhiteElo', header.whiteRating);
  add(tags, 'BlackElo', header.blackRating);
  add(tags, 'Annotator', entities.annotators.get(header.annotator));
  if (isChess960) add(tags, 'Variant', 'Chess960');
  if (isSetUp) tags.push({ name: 'SetUp', value: '1' }, { name: 'FEN', value: writeFen(start) });
  add(tags, 'PlyCount', String(plies));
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
