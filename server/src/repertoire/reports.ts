// Gaps and compare, for the editor's commands.
import { writeFen } from '../../../core/chess/rules/fen';
import { positionKey } from '../../../core/chess/rules/key';
import { NO_MOVE } from '../../../core/chess/rules/move';
import { writeNumberedSan } from '../../../core/chess/rules/san';
import { headingOf } from '../../../core/database/rows';
import type { Refusal } from '../../../core/language/contract';
import { sentenceFor } from '../../../core/repertoire/comparison';
import type { Departure } from '../../../core/repertoire/departure';
import { FEWEST_RELIABLE_GAMES, writeGap, writeShare, type Gap } from '../../../core/repertoire/gaps';
import { adviceOnEntries, goesOn, type Repertoire } from '../../../core/repertoire/repertoire';
import { t } from '../../../core/text/l10n';
import { printable, quoted } from '../../../core/text/printable';
import { compareGames } from '../../../workspace/questions/compare';
import { findGaps } from '../../../workspace/questions/gaps';
import { addressOf, type WorkspaceGame } from '../database/games';
import { startSearch, type StartedSearch } from '../database/search';
import type { Context, Server } from '../lsp/server';
import type { ComparedGame, ComparisonReply, GapsReply, ListedGap } from '../protocol/repertoire';
import { offer } from './additions';
import type { RepertoireSet } from './repertoireSet';
import { allRepertoires, readRepertoires } from './repertoires';

const MOST_GAPS_LISTED = 200;
const MOST_GAMES_LISTED = 5000;

interface RepertoireSearch extends StartedSearch {
  readonly repertoireSet: RepertoireSet;
  readonly repertoire: Repertoire;
}

async function searchFor(
  { repertoire: name, search, player }: { repertoire: string; search: string; player?: string },
  context: Context,
): Promise<RepertoireSearch | Refusal> {
  const found = await startSearch(
    context,
    'whole',
    { search },
    player === undefined ? [] : [{ name: 'player', text: player }],
  );
  if ('refusal' in found) return found;
  const repertoireSet = await readRepertoires(found.database, context);
  const repertoire = repertoireSet.named(name);
  if (!repertoire || repertoire.isEmpty)
    return { refusal: t('The repertoire {0} has no move', quoted(name)) };
  return { ...found, repertoireSet, repertoire };
}

async function remarksOn({ database, query }: StartedSearch, games: number): Promise<readonly string[]> {
  return (await database.coverageOf(query, 'counting', games)).remarks;
}

async function noGames(search: StartedSearch, ...sentences: string[]): Promise<Refusal> {
  return { refusal: [...sentences, ...(await remarksOn(search, 0))].join(' ') };
}

function listedGap({ repertoireSet, repertoire: { places } }: RepertoireSearch, gap: Gap): ListedGap[] {
  const { position, reply, games, likelihood } = gap;
  const written = places.placesOf(positionKey(position.after(reply))).at(0);
  const place = written ?? places.placesOf(positionKey(position)).find(goesOn);
  if (!place) return [];
  const name = writeNumberedSan(position, reply);
  const title = t('Add {0}', name);
  const canAdd = !written && repertoireSet.ownerOf(place).source.isEditable;
  const addition = canAdd ? offer({ title, move: reply, places: [place] }) : undefined;
  return [
    {
      reply: name,
      line: writeGap(gap),
      likelihood: writeShare(likelihood),
      games,
      isDoubtful: games < FEWEST_RELIABLE_GAMES,
      location: repertoireSet.locationOf(place),
      addition,
    },
  ];
}

async function gapsReply(search: RepertoireSearch): Promise<GapsReply | Refusal> {
  const { database, query, repertoire } = search;
  const [{ games, reached, covered, gaps }] = await findGaps(database, query, [repertoire]);
  if (games === 0) return noGames(search, t('There are no games to set the repertoire against.'));
  if (covered === undefined)
    return noGames(search, t('None of these games reaches the repertoire.'), ...adviceOnEntries(repertoire));
  return {
    games: reached,
    covered: writeShare(covered),
    total: gaps.length,
    gaps: gaps.slice(0, MOST_GAPS_LISTED).flatMap((gap) => listedGap(search, gap)),
    remarks: await remarksOn(search, games),
  };
}

function comparedGame({ segment, game }: WorkspaceGame, departure: Departure): ComparedGame {
  const { position, played } = departure;
  return {
    address: addressOf({ segment, game }),
    title: printable(headingOf(segment.table, game).title),
    sentence: sentenceFor(departure),
    fen: writeFen(played === NO_MOVE ? position : position.after(played)),
  };
}

async function comparisonReply(search: RepertoireSearch): Promise<ComparisonReply | Refusal> {
  const { database, query, repertoire } = search;
  const [player] = query.names;
  const games: ComparedGame[] = [];
  const comparison = await compareGames(
    database,
    { query, player, repertoires: [repertoire] },
    (hit, departure) => {
      const game = comparedGame(hit, departure);
      games.push(game);
      return game;
    },
  );
  const remarks = comparison.remarks();
  if (games.length === 0) {
    const none = t("No game has {0} on the repertoire's side.", quoted(player.text));
    return noGames(search, ...(remarks.length > 0 ? remarks : [none]));
  }
  return {
    totals: comparison.totals,
    frequent: comparison.frequent,
    games: games.slice(-MOST_GAMES_LISTED),
    remarks: [...(await remarksOn(search, games.length)), ...remarks],
  };
}

export function serveGapsAndCompare(server: Server): void {
  server.answer('scoresheet/repertoires', 'background', async (_params, context) => {
    const { repertoires } = await allRepertoires(context);
    return repertoires.map(({ name, chapters }) => ({ name, chapters: chapters.length }));
  });
  server.answer('scoresheet/gaps', 'background', async (params, context) => {
    const search = await searchFor(params, context);
    return 'refusal' in search ? search : gapsReply(search);
  });
  server.answer('scoresheet/compare', 'background', async (params, context) => {
    const search = await searchFor(params, context);
    return 'refusal' in search ? search : comparisonReply(search);
  });
}
