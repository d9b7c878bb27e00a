// What a PGN game adds to the position in the preview.
import { shortened } from '../../text/printable';
import { BLACK, WHITE, type Colour } from '../rules/piece';
import { LONGEST_COMMENT, editableWords, positionScene } from '../steps/positionScene';
import type { ChessScene, PlayerInfo } from '../steps/scene';
import type { ChessStep } from '../steps/step';
import { clocksOf, showClock, tellsTime } from './clocks';
import { wordsIn } from './comments';
import { plyAt, type PgnGame } from './game';
import { resultOf, shortTag } from './header';
import { MOST_MARKS, commandsAt, hasDiagramMark, nagsAt, notesAt } from './notes';
import { lastPlayed } from './play/replay';
import { shapesIn } from './shapes';
import { signOf } from './signMeanings';
import { EVALUATION_SIGNS, MOVE_SIGNS } from './signs';
import type { Line, Place } from './syntax/lines';
import { findTag } from './syntax/tags';
import { isComment, type Token } from './syntax/token';
import { readTimeControl } from './tags/timeControl';

/** The moves that lead to a line's end, from the game's first. */
function placesThrough(line: Line, end: number = line.played): Place[] {
  const own = Array.from({ length: end }, (_, at) => ({ line, at }));
  return line.parent ? placesThrough(line.parent, line.parentAt).concat(own) : own;
}

/** The time left after a move, which only the whole line can tell. */
function clockAfter(game: PgnGame, place: Place): string | undefined {
  const { line, at } = place;
  if (at < 0 || !tellsTime(commandsAt(game, place))) return undefined;
  const moves = placesThrough(line).map((each) => commandsAt(game, each));
  const timeControl = findTag(game.tags, 'TimeControl')?.value ?? '';
  const seconds = clocksOf(moves, timeControl, plyAt(game, { line: game.main, at: 0 }))[
    line.firstIndex + at - 1
  ];
  return seconds === undefined ? undefined : showClock(seconds);
}

/** What a side has before its first move, in a game that has clocks. */
function firstClock(game: PgnGame): string | undefined {
  const first = { line: game.main, at: 0 };
  const hasClocks = game.main.played > 0 && plyAt(game, first) === 0 && tellsTime(commandsAt(game, first));
  const control = hasClocks ? readTimeControl(findTag(game.tags, 'TimeControl')?.value ?? '') : undefined;
  return control && showClock(control.start);
}

function wordsAmong({ text }: PgnGame, notes: readonly Token[]): string {
  const words = notes.filter(isComment).map((comment) => wordsIn(text, comment));
  return words.filter(Boolean).join('\n');
}

export function pgnScene(game: PgnGame, place: Place, step: ChessStep): ChessScene {
  const scene = positionScene(step);
  const { turn } = step.position();
  const side = (colour: Colour): Pick<PlayerInfo, 'name' | 'rating' | 'clock'> => {
    const name = shortTag(game, colour === WHITE ? 'White' : 'Black');
    const rating = shortTag(game, colour === WHITE ? 'WhiteElo' : 'BlackElo');
    const lastMove = colour === turn ? lastPlayed({ line: place.line, at: place.at - 1 }) : place;
    return { name, rating, clock: lastMove.at < 0 ? firstClock(game) : clockAfter(game, lastMove) };
  };
  const intro = place.line.parent && place.at === 0 ? place.line.intro : [];
  const before = wordsAmong(game, intro);
  const after = wordsAmong(game, notesAt(place));
  const comment = [before, after].filter(Boolean).join('\n');
  const nags = nagsAt(game, place);
  const choices = step.index > 0 ? [...MOVE_SIGNS, ...EVALUATION_SIGNS] : [];
  return {
    ...scene,
    moves: game.setup.start ? scene.moves : [],
    notes:
      game.setup.start || step.isDiagram || !game.setup.problem ? scene.notes : [game.setup.problem.message],
    white: { ...scene.white, ...side(WHITE) },
    black: { ...scene.black, ...side(BLACK) },
    words: editableWords(before, after),
    annotations: {
      result: resultOf(game),
      comment: shortened(comment, LONGEST_COMMENT),
      signs: nags.map(signOf),
      signChoices: choices.map((nag) => ({ ...signOf(nag), isSet: nags.includes(nag) })),
      shapes: commandsAt(game, place).flatMap(shapesIn).slice(0, MOST_MARKS),
      hasDiagramMark: hasDiagramMark(game, place),
      inVariation: place.line.parent !== undefined,
      opensVariation: place.line.parent !== undefined && place.at === 0,
    },
  };
}
