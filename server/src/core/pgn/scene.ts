// What a PGN game adds to the position in the preview.
import { BLACK, WHITE, type Colour } from '../chess/piece';
import { chessScene, type ChessScene } from '../chess/scene';
import { textOf } from '../text/edits';
import { shortened } from '../text/printable';
import { commandsIn, shapesIn, wordsIn, type CommentCommand } from './comments';
import { knownTag, type PgnGame } from './game';
import { taggedResult, writtenResult } from './problems/result';
import { EVALUATION_SIGNS, MOVE_SIGNS, readNag, signOf } from './signs';
import type { PgnStep } from './step';
import { isComment } from './syntax/token';

const LONGEST_NAME = 120;
const LONGEST_COMMENT = 10_000;
const MOST_MARKS = 200;

export function shortTag(game: PgnGame, name: string): string | undefined {
  const value = knownTag(game, name);
  return value && shortened(value, LONGEST_NAME);
}

export function resultOf(game: PgnGame): string | undefined {
  return [writtenResult(game), taggedResult(game)].find((result) => result && result !== '*');
}

function commandsOf({ game, notes }: PgnStep): CommentCommand[] {
  return notes.filter(isComment).flatMap((comment) => commandsIn(game.text, comment));
}

function valueOf(step: PgnStep, name: string): string | undefined {
  return commandsOf(step)
    .find((command) => command.name === name)
    ?.value.slice(0, 20);
}

export function nagsOf({ game, notes }: PgnStep): number[] {
  const signs = notes.filter(({ kind }) => kind === 'sign').slice(0, MOST_MARKS);
  return signs.map((sign) => readNag(textOf(game.text, sign)));
}

/** "+0.35" or "#-3", without the depth that may follow. */
function evaluationOf(step: PgnStep): string | undefined {
  const score = valueOf(step, 'eval')?.split(',')[0];
  return score && /^\d/.test(score) && Number(score) > 0 ? `+${score}` : score;
}

export function pgnScene(step: PgnStep): ChessScene {
  const { game } = step;
  const scene = chessScene(step);
  const { turn } = step.position();
  const side = (colour: Colour): { name?: string; clock?: string } => {
    const name = shortTag(game, colour === WHITE ? 'White' : 'Black');
    const rating = shortTag(game, colour === WHITE ? 'WhiteElo' : 'BlackElo');
    const lastMove = step.index - (colour === turn ? 1 : 0);
    const clock = lastMove > 0 ? valueOf(step.seek(lastMove), 'clk')?.replace(/^0+:/, '') : undefined;
    return { name: name && rating ? `${name} (${rating})` : name, clock };
  };
  const intro = step.line.parent && step.at === 0 ? step.line.intro : [];
  const words = [...intro, ...step.notes].filter(isComment).map((comment) => wordsIn(game.text, comment));
  const nags = nagsOf(step);
  const choices = step.index > 0 ? [...MOVE_SIGNS, ...EVALUATION_SIGNS] : [];
  const date = shortTag(game, 'Date')?.replaceAll('.??', '');
  return {
    ...scene,
    moves: game.setup.start ? scene.moves : [],
    notes: game.setup.start || !game.setup.problem ? scene.notes : [game.setup.problem.message],
    white: { ...scene.white, ...side(WHITE) },
    black: { ...scene.black, ...side(BLACK) },
    annotations: {
      event: [shortTag(game, 'Event'), shortTag(game, 'Site'), date].filter(Boolean).join(' · '),
      result: resultOf(game),
      comment: shortened(words.filter(Boolean).join('\n'), LONGEST_COMMENT),
      evaluation: evaluationOf(step),
      signs: nags.map(signOf),
      signChoices: choices.map((nag) => ({ ...signOf(nag), isSet: nags.includes(nag) })),
      shapes: commandsOf(step).flatMap(shapesIn).slice(0, MOST_MARKS),
      inVariation: step.line.parent !== undefined,
    },
  };
}
