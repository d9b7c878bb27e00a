// `scoresheet play snake`.
import { LETTERS } from '../../../core/games/snake/field';
import { SnakeGame } from '../../../core/games/snake/game';
import { snakeLanguage } from '../../../core/games/snake/language';
import { perfectDirection, playPerfectly } from '../../../core/games/snake/perfect';
import { MOST_TICKS } from '../../../core/games/snake/reader';
import { sentence } from '../../../core/games/snake/sentences';
import { DEFAULT_MODE, MODES, TOP_LEVEL, type SnakeSettings } from '../../../core/games/snake/settings';
import { writeRecord } from '../../../core/games/snake/writer';
import { quoted } from '../../../core/text/printable';
import { EXIT } from '../../../node/files/failure';
import { highScores } from '../../../node/scores/store';
import type { Arguments } from '../../command';
import { stderr, stdout } from '../../io/output';
import { INTERRUPT, findKeyboard, withScreen, type Screen } from '../../io/screen';
import { stepThrough } from '../../stepper';
import { InputLines } from '../dialogue/inputLines';
import { seedFor } from '../seed';
import { snakePlayback } from './playback';
import { LiveGame } from './live';
import { chooseFromMenu } from './menu';
import { eventLines, finalScoreLines, printHighScores, printWarnings } from './print';

/** A game and its moves. */
class Recording {
  readonly game: SnakeGame;
  moves: string = '';

  constructor(settings: SnakeSettings) {
    this.game = new SnakeGame(settings);
  }

  play(direction: number): void {
    this.game.play(direction);
    this.moves += LETTERS[direction];
  }
}

async function playFromInput(recording: Recording): Promise<void> {
  const { game } = recording;
  const input = new InputLines();
  for (let line; !game.ending && (line = await input.next()) !== undefined;) {
    for (const [entry, letter, count = 1] of line.toLowerCase().matchAll(/([zqsd])(?:\s*(\d+))?|\S/gu)) {
      if (!letter) stderr.line(`Ignored ${quoted(entry)}: the keys are z, q, s and d`);
      const direction = LETTERS.indexOf(letter);
      for (
        let left = Number(count);
        letter && left > 0 && game.heeds(direction) && game.tick < MOST_TICKS;
        left--
      ) {
        recording.play(direction);
        for (const line of eventLines(game)) stdout.line(line);
      }
    }
  }
  input.close();
}

async function playUnseen(recording: Recording): Promise<void> {
  const { game } = recording;
  if (game.settings.mode !== 'perfect') return playFromInput(recording);
  while (!game.ending) {
    recording.play(perfectDirection(game));
    for (const line of eventLines(game)) stdout.line(line);
  }
}

/** Resolves to whether the player left by Ctrl-C. */
async function playOnScreen(screen: Screen, recording: Recording): Promise<boolean> {
  const { game } = recording;
  if (game.settings.mode !== 'perfect') {
    return (await new LiveGame(screen, game, (direction) => recording.play(direction)).run()) === INTERRUPT;
  }
  const moves = playPerfectly(game.copy());
  const [{ start }] = snakeLanguage.analyze(writeRecord(game.settings, moves), {}).games;
  const { ending, index } = await stepThrough(screen, snakePlayback(start, game.ticksPerSecond), true);
  for (const letter of moves.slice(0, index)) recording.play(LETTERS.indexOf(letter));
  return ending === 'interrupted';
}

function conclude({ game, moves }: Recording, keep: (record: string) => void, wasOnScreen: boolean): void {
  if (wasOnScreen && game.ending) stdout.line(sentence(game));
  if (game.settings.mode === 'auto') {
    const scores = highScores(game);
    printWarnings(scores);
    printHighScores(scores, game.settings.level);
  }
  for (const line of finalScoreLines(game)) stdout.line(line);
  if (moves !== '') keep(writeRecord(game.settings, moves));
}

export async function playSnake(args: Arguments, keep: (record: string) => void): Promise<number> {
  const mode = args.choice('mode', MODES) ?? DEFAULT_MODE;
  const asked = { mode, level: args.integer('level', 1, TOP_LEVEL) ?? 1, seed: seedFor(args) };
  const keyboard = await findKeyboard();
  if (!keyboard) {
    const recording = new Recording(asked);
    await playUnseen(recording);
    conclude(recording, keep, false);
    return EXIT.ok;
  }
  const scores = ['mode', 'level', 'seed'].some((name) => args.has(name)) ? undefined : highScores();
  if (scores) printWarnings(scores);
  const { recording, wasInterrupted } = await withScreen(keyboard, async (screen) => {
    const choice = scores ? await chooseFromMenu(screen, asked, scores) : asked;
    if (typeof choice === 'string') return { wasInterrupted: choice === INTERRUPT };
    const recording = new Recording(choice);
    return { recording, wasInterrupted: await playOnScreen(screen, recording) };
  });
  if (recording) conclude(recording, keep, true);
  return wasInterrupted ? EXIT.interrupted : EXIT.ok;
}
