// `scoresheet run` on a tic-tac-toe, chifoumi or snake record.
import { chifoumiLanguage } from '../../core/games/chifoumi/language';
import type { SmallGameScene } from '../../core/games/languages';
import { snakeLanguage } from '../../core/games/snake/language';
import { SnakeReplay } from '../../core/games/snake/replay';
import { ticTacToeLanguage } from '../../core/games/tictactoe/language';
import type { Step } from '../../core/language/contract';
import { EXIT } from '../../node/files/failure';
import { pickGame } from '../chess/pickGame';
import type { Arguments } from '../command';
import { sourceFor } from '../input';
import { stdout } from '../io/output';
import { stepOnTerminal, wantsStepper, type Playback } from '../stepper';
import { boardLines, scoreLines } from './pictures';
import { snakePlayback } from './snake/playback';
import { eventLines, finalScoreLines } from './snake/print';
import { exitCodeFor, explainAll } from './recordProblems';

const LANGUAGES = { tictactoe: ticTacToeLanguage, chifoumi: chifoumiLanguage, snake: snakeLanguage };

function pictureOf(scene: SmallGameScene): string[] {
  if (scene.kind === 'tictactoe') return boardLines(scene.grid);
  return scene.kind === 'chifoumi' ? scoreLines(scene) : [];
}

function playbackOf(start: Step<SmallGameScene>): Playback {
  const scene = start.scene();
  if (scene.kind === 'snake') return snakePlayback(start, scene.ticksPerSecond);
  return {
    firstIndex: 0,
    lastIndex: start.lastIndex,
    stepsPerSecond: 1,
    smallestWindow: { columns: 40, rows: 11 },
    linesAt: (index) => [...pictureOf(start.seek(index).scene()), '', start.seek(index).sentence(), ''],
  };
}

function* moveLines(start: Step<SmallGameScene>, withPictures: boolean, isValid: boolean): Generator<string> {
  for (let index = 1; index <= start.lastIndex; index++) {
    yield start.seek(index).sentence();
    if (withPictures) yield `${pictureOf(start.seek(index).scene()).join('\n')}\n`;
  }
  const scene = start.seek(start.lastIndex).scene();
  if (isValid && scene.kind === 'chifoumi') yield* scoreLines(scene);
}

function* snakeLines(text: string, everyTick: boolean, isValid: boolean): Generator<string> {
  const replay = new SnakeReplay(text, {});
  for (let tick = 1; tick <= replay.lastTick; tick++) yield* eventLines(replay.at(tick), everyTick);
  if (isValid) yield* finalScoreLines(replay.at(replay.lastTick));
}

export async function runRecord(id: keyof typeof LANGUAGES, path: string, args: Arguments): Promise<number> {
  const record = await pickGame(await sourceFor(path, args), LANGUAGES[id]);
  const { text } = record;
  const { problems, games } = LANGUAGES[id].analyze(text, {});
  const { start } = games[0];
  const exitCode = exitCodeFor(problems);
  if (exitCode === EXIT.ok || exitCode === EXIT.invalid) {
    const stepperExit = wantsStepper(args) ? await stepOnTerminal(path, args, playbackOf(start)) : undefined;
    if (stepperExit?.ending === 'interrupted') return EXIT.interrupted;
    const inDetail = wantsStepper(args) && !stepperExit;
    const isValid = exitCode === EXIT.ok;
    await stdout.lines(
      id === 'snake' ? snakeLines(text, inDetail, isValid) : moveLines(start, inDetail, isValid),
    );
    if (exitCode === EXIT.invalid) stdout.line(`${start.lastIndex + 1}. Invalid move`);
  }
  explainAll(path, record, problems);
  return exitCode;
}
