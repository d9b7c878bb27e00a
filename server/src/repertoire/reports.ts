// Gaps and compare, for the editor's commands.
import type { CancellationToken } from 'vscode-languageserver';
import { writeFen } from '../../../core/chess/rules/fen';
import { positionKey } from '../../../core/chess/rules/key';
import { NO_MOVE } from '../../../core/chess/rules/move';
import { writeNumberedSan } from '../../../core/chess/rules/san';
import { headingOf } from '../../../core/database/rows';
import type { Work } from '../../../core/database/work';
import type { Refusal } from '../../../core/language/contract';
import { Comparison, sentenceFor } from '../../../core/repertoire/comparison';
import type { Departure } from '../../../core/repertoire/departure';
import { FEWEST_TELLING_GAMES, coverageOf, gapsOf, writeGap } from '../../../core/repertoire/gaps';
import { writeShare, type Gap } from '../../../core/repertoire/gaps';
import { adviceOnEntries, goesOn, type Repertoire } from '../../../core/repertoire/repertoire';
import { Replies } from '../../../core/repertoire/replies';
import { t } from '../../../core/text/l10n';
import { printable, quoted } from '../../../core/text/printable';
import type { Part, Snapshot } from '../database/database';
import { addressOf } from '../database/games';
import { coverageFor, literalQueryFor, searchIn, type Found } from '../database/searches';
import type { Session } from '../session';
import { inBackground } from '../slices';
import { offer } from './additions';
import type { Library } from './library';
import type { ComparedGame, ComparisonReply, GapsReply, ListedGap } from './protocol';

const MOST_GAPS_LISTED = 200;
const MOST_GAMES_LISTED = 5000;

interface Inquiry {
  readonly library: Library;
  readonly repertoire: Repertoire;
  readonly snapshot: Snapshot;
  readonly found: Found;
}

async function inquiryOf(
  { repertoires }: Session,
  { repertoire: name, search, player }: { repertoire: string; search: string; player?: string },
  token: CancellationToken,
): Promise<Inquiry | Refusal> {
  const query = literalQueryFor({ search });
  if ('refusal' in query) return query;
  const { library, snapshot } = await repertoires.whole();
  const repertoire = library.named(name);
  if (snapshot.coverage.indexing)
    return { refusal: t('Indexing is stopped, so some games would be missing. Resume it first') };
  if (!repertoire || repertoire.isEmpty)
    return { refusal: t('The repertoire {0} has no move', quoted(name)) };
  const first = player === undefined ? [] : [{ name: 'player', text: player } as const];
  const found = await inBackground(searchIn(snapshot.parts, { search }, 'counting', first), token);
  return 'refusal' in found ? found : { library, repertoire, snapshot, found };
}

function* noGames({ snapshot, found }: Inquiry, ...sentences: string[]): Work<Refusal> {
  const { remarks } = yield* coverageFor(snapshot, found, 0);
  return { refusal: [...sentences, ...remarks].join(' ') };
}

function listedGap({ library, repertoire: { places } }: Inquiry, gap: Gap): ListedGap[] {
  const { position, reply, games, likelihood } = gap;
  const written = places.placesOf(positionKey(position.after(reply))).at(0);
  const place = written ?? places.placesOf(positionKey(position)).find(goesOn);
  if (!place) return [];
  const name = writeNumberedSan(position, reply);
  const title = t('Add {0}', name);
  const canAdd = !written && library.ownerOf(place).source.isEditable;
  const addition = canAdd ? offer({ title, move: reply, places: [place] }) : undefined;
  return [
    {
      reply: name,
      line: writeGap(gap),
      likelihood: writeShare(likelihood),
      games,
      isDoubtful: games < FEWEST_TELLING_GAMES,
      location: library.locationOf(place),
      addition,
    },
  ];
}

function* gapsIn(inquiry: Inquiry): Work<GapsReply | Refusal> {
  const { repertoire, snapshot, found } = inquiry;
  const replies = new Replies();
  for (const part of found.parts) yield yield* replies.addFor(repertoire, part);
  if (replies.games === 0)
    return yield* noGames(inquiry, t('There are no games to set the repertoire against.'));
  const gaps = gapsOf(repertoire, replies);
  const covered = coverageOf(gaps, replies);
  if (covered === undefined)
    return yield* noGames(
      inquiry,
      t('None of these games reaches the repertoire.'),
      ...adviceOnEntries(repertoire),
    );
  return {
    games: replies.reached,
    covered: writeShare(covered),
    total: gaps.length,
    gaps: gaps.slice(0, MOST_GAPS_LISTED).flatMap((gap) => listedGap(inquiry, gap)),
    remarks: (yield* coverageFor(snapshot, found, replies.games)).remarks,
  };
}

function comparedGame(part: Part, game: number, departure: Departure): ComparedGame {
  const { position, played } = departure;
  return {
    address: addressOf({ part, game }),
    title: printable(headingOf(part.table, game).title),
    sentence: sentenceFor(departure),
    fen: writeFen(played === NO_MOVE ? position : position.after(played)),
  };
}

function* compared(inquiry: Inquiry): Work<ComparisonReply | Refusal> {
  const { repertoire, snapshot, found } = inquiry;
  const [player] = found.query.names;
  const comparison = new Comparison<ComparedGame>([repertoire], player);
  const games: ComparedGame[] = [];
  for (const part of found.parts) {
    const make = (game: number, departure: Departure): ComparedGame => comparedGame(part, game, departure);
    for (const game of comparison.add(part, make)) yield void games.push(game);
  }
  const remarks = comparison.remarks();
  if (games.length === 0) {
    const none = t("No game has {0} on the repertoire's side.", quoted(player.text));
    return yield* noGames(inquiry, ...(remarks.length > 0 ? remarks : [none]));
  }
  return {
    totals: comparison.totals,
    frequent: comparison.frequent,
    games: games.slice(-MOST_GAMES_LISTED),
    remarks: [...(yield* coverageFor(snapshot, found, games.length)).remarks, ...remarks],
  };
}

export function serveReports(session: Session): void {
  session.answer('scoresheet/repertoires', async () => {
    const { repertoires } = (await session.repertoires.whole()).library;
    return repertoires.map(({ name, chapters }) => ({ name, chapters: chapters.length }));
  });
  session.answer('scoresheet/gaps', async (params, token) => {
    const inquiry = await inquiryOf(session, params, token);
    return 'refusal' in inquiry ? inquiry : inBackground(gapsIn(inquiry), token);
  });
  session.answer('scoresheet/compare', async (params, token) => {
    const inquiry = await inquiryOf(session, params, token);
    return 'refusal' in inquiry ? inquiry : inBackground(compared(inquiry), token);
  });
}
