// What an organiser should look at before publishing a table.
import { editDistance, folded } from '../../database/names';
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import { groupedBy } from '../groups';
import { playAtOnce, type Entrant } from './entrants';
import { absencesOf, meetingsOf, type EventFormat } from './format';
import type { EventGame } from './games';
import { lastRoundIfWon } from './knockout';

const MOST_NAMED = 10;
/** Comparing all the names is quadratic. */
const MOST_COMPARED = 500;
const MOST_SLIPS = 2;
/** Where so many of the players meet one opponent several times in a round, that is how the event is played. */
const MATCH_SHARE = 0.25;

/** None for an empty list. */
function noteOn(items: readonly string[], sentence: (list: string) => string): string[] {
  const list = items.slice(0, MOST_NAMED).join('; ');
  const rest = items.length - MOST_NAMED;
  if (items.length === 0) return [];
  // The stop after an initial ends the sentence too.
  return [sentence(rest > 0 ? t('{0} and {1} more', list, rest) : list.replace(/\.$/, ''))];
}

/** `1–3, 5` */
function writeRounds(rounds: readonly number[]): string {
  const runs = groupedBy(rounds.entries(), ([at, round]) => round - at);
  const ends = [...runs.values()].map((run) => new Set([run[0][1], run[run.length - 1][1]]));
  return ends.map((each) => [...each].join('–')).join(', ');
}

function inRounds(name: string, rounds: readonly number[]): string {
  if (rounds.length === 0) return name;
  const list = writeRounds(rounds);
  return rounds.length === 1 ? t('{0} (round {1})', name, list) : t('{0} (rounds {1})', name, list);
}

function titleOf({ sides, round }: EventGame): string {
  return inRounds(sides.map(({ name = '?' }) => name).join(' – '), round ? [round] : []);
}

/** Names that differ by a slip in typing, of players who never play at the same time. */
function nearNamesakes(entrants: readonly Entrant[]): string[] {
  const compared = entrants.length <= MOST_COMPARED ? entrants : [];
  return compared.flatMap((one, at) =>
    compared.slice(at + 1).flatMap((other) => {
      const [a, b] = [one, other].map(({ name }) => folded(name));
      // Programs and numbered players differ by a digit.
      const isNear =
        !/\d/.test(a + b) && a.length > 3 * MOST_SLIPS && Math.abs(a.length - b.length) <= MOST_SLIPS;
      return isNear && !playAtOnce(one.pairings, other.pairings) && editDistance(a, b) <= MOST_SLIPS
        ? `${one.name} = ${other.name}`
        : [];
    }),
  );
}

function playersTwiceInRound(entrants: readonly Entrant[], { isKnockout }: EventFormat): string[] {
  const found = entrants.map(({ name, pairings }) => {
    const rounds = [...groupedBy(pairings, ({ game }) => game.round)].flatMap(([round, own]) => {
      const isOneOpponent = own.every(({ opponent }) => opponent === own[0].opponent);
      return round && own.length > 1 ? { round, isOneOpponent } : [];
    });
    return { name, rounds };
  });
  const inMatches = found.filter(({ rounds }) => rounds.some(({ isOneOpponent }) => isOneOpponent)).length;
  const isByMatches = isKnockout || inMatches > Math.max(4, MATCH_SHARE * entrants.length);
  return found.flatMap(({ name, rounds }) => {
    const wrong = rounds
      .filter(({ isOneOpponent }) => !(isByMatches && isOneOpponent))
      .map(({ round }) => round);
    return wrong.length > 0
      ? inRounds(
          name,
          wrong.sort((a, b) => a - b),
        )
      : [];
  });
}

/** The pairs that have met so often that `isWrong` holds. In an all-play-all, that may be never. */
function pairsThat(entrants: readonly Entrant[], isWrong: (games: number) => boolean): string[] {
  const places = new Map(entrants.map((entrant, at) => [entrant, at]));
  return entrants.flatMap((entrant, at) => {
    const meetings = meetingsOf(entrant);
    const others = isWrong(0) ? entrants : [...meetings.keys()];
    return others
      .filter((other) => (places.get(other) ?? 0) > at && isWrong(meetings.get(other) ?? 0))
      .map((other) => `${entrant.name} – ${other.name}`);
  });
}

function missingGames(
  entrants: readonly Entrant[],
  { rounds, cycles, isKnockout, isSelection }: EventFormat,
): string[] {
  const emptyRounds = Array.from({ length: rounds.at(-1) ?? 0 }, (_, at) => at + 1).filter(
    (round) => !rounds.includes(round),
  );
  const notes = emptyRounds.length > 0 ? [t('Rounds with no game here: {0}.', writeRounds(emptyRounds))] : [];
  if (cycles !== undefined) {
    const pairs = pairsThat(entrants, (games) => games < cycles);
    return [...notes, ...noteOn(pairs, (list) => t('A game is missing between: {0}.', list))];
  }
  if (isKnockout) {
    const winners = entrants.flatMap((entrant) => {
      const round = lastRoundIfWon(entrant);
      return round && rounds.includes(round + 1) ? inRounds(entrant.name, [round]) : [];
    });
    return [
      ...notes,
      ...noteOn(winners, (list) => t('Won a match, and has no game in the next round: {0}.', list)),
    ];
  }
  if (isSelection)
    return [...notes, t('Many games are missing. The points and tie-breaks count only those that are here.')];
  const absent = entrants.flatMap((entrant) => {
    const absences = absencesOf(entrant, rounds);
    return absences.length > 0 ? inRounds(entrant.name, absences) : [];
  });
  return [
    ...notes,
    ...noteOn(absent, (list) => t('A game is missing, and counts as a bye with no point: {0}.', list)),
  ];
}

/** `entrants` are in the order of the table. */
export function notesOn(
  games: readonly EventGame[],
  entrants: readonly Entrant[],
  format: EventFormat,
): string[] {
  const { cycles, rounds } = format;
  const twice = playersTwiceInRound(entrants, format);
  const again = cycles === undefined ? [] : pairsThat(entrants, (count) => count > cycles);
  const unplayed = new Set(
    entrants.flatMap(({ pairings }) => pairings.flatMap((each) => (each.isUnplayed ? each.game : []))),
  );
  const titles = (holds: (game: EventGame) => unknown): string[] => games.filter(holds).map(titleOf);
  const unfinished = titles(({ sides, unreadResult }) => sides[0].points === undefined && !unreadResult);
  const unread = games.flatMap((game) =>
    game.unreadResult ? `${titleOf(game)}, ${quoted(game.unreadResult)}` : [],
  );
  const byes =
    cycles === undefined
      ? []
      : titles(({ isBye, sides }) => isBye && sides.some(({ name, points }) => name && points));
  const guessed = titles((game) => unplayed.has(game) && !game.isForfeit && !game.isBye);
  const unnamed = titles(({ sides, isBye }) => !isBye && sides.some(({ name }) => !name));
  const roundless = rounds.length > 0 && cycles === undefined ? titles(({ round }) => !round) : [];
  const spelt = entrants.flatMap(({ spellings }) => (spellings.length > 1 ? spellings.join(' = ') : []));
  return [
    ...noteOn(nearNamesakes(entrants), (list) => t('May be one player, misspelt: {0}.', list)),
    ...noteOn(twice, (list) => t('Plays twice in a round: {0}.', list)),
    ...noteOn(again, (list) => t('Meet more often than the others: {0}.', list)),
    ...missingGames(entrants, format),
    ...noteOn(unfinished, (list) => t('Not finished, and not counted: {0}.', list)),
    ...noteOn(unread, (list) => t('The result does not read, and is not counted: {0}.', list)),
    ...noteOn(byes, (list) => t('A bye has points, which no column shows: {0}.', list)),
    ...noteOn(guessed, (list) => t('Won with no moves, and counted as a forfeit: {0}.', list)),
    ...noteOn(unnamed, (list) => t('A player is not named: {0}.', list)),
    ...noteOn(roundless, (list) => t('No round is given: {0}.', list)),
    ...noteOn(spelt, (list) => t('Taken for one player: {0}.', list)),
  ];
}
