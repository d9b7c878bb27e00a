// Live analysis. An engine runs only during a request, and for a moment after it.
import { writeSanLine } from '../../../core/chess/pgn/write/writer';
import { writeFen } from '../../../core/chess/rules/fen';
import type { Position } from '../../../core/chess/rules/position';
import { writeUci } from '../../../core/chess/rules/uci';
import type { ChessStep } from '../../../core/chess/steps/step';
import { chancesOf, finalEvaluation, showScore, type Evaluation } from '../../../core/chess/engine/score';
import { Engine } from '../../../workspace/engine/engine';
import type { Info } from '../../../core/chess/engine/uci';
import { DelayedJob } from '../../../workspace/scheduling/delayedJob';
import { chessStepAt, focusAt } from '../lsp/focus';
import type { Server } from '../lsp/server';
import type { EngineLine, LiveAnalysis } from '../protocol/study';
import { analysable, orRefusal, programOf } from './requests';

/** Deep enough for any club game, and it lets a laptop's fan stop. */
const LIVE_LIMIT = { depth: 26, milliseconds: 20_000 };
const LIVE_LINES = 3;
const LONGEST_LINE = 10;
const UPDATE_MILLISECONDS = 120;
/** Saves a restart while the user steps through a game. */
const LINGER_MILLISECONDS = 1500;

function analysisOf(position: Position, depth: number, evaluations: readonly Evaluation[]): LiveAnalysis {
  // While the engine reorders its lines, one move can stand at two ranks.
  const distinct = evaluations.filter(
    ({ line }, i) => evaluations.findIndex((each) => each.line[0] === line[0]) === i,
  );
  const lines = distinct.map(({ score, line }): EngineLine => {
    const moves = line.slice(0, LONGEST_LINE);
    const text = writeSanLine(position, moves);
    return {
      score: showScore(score),
      chances: chancesOf(score),
      text,
      moves: moves.map((move) => writeUci(position, move)),
    };
  });
  return { fen: writeFen(position), depth, lines };
}

export function serveAnalysis(server: Server): void {
  const { scheduler } = server.workspace;
  let engine: Engine | undefined;
  let searches = 0;
  const quitSoon = new DelayedJob(scheduler, LINGER_MILLISECONDS, () => engine?.quit());

  async function analyse(
    step: ChessStep,
    game: string,
    program: string,
    signal: AbortSignal,
  ): Promise<LiveAnalysis> {
    const position = step.position();
    const final = finalEvaluation(position);
    if (final) return analysisOf(position, 0, [final]);
    if (engine?.program !== program) engine?.quit();
    const current = (engine = engine?.program === program ? engine : new Engine(program));
    let latest: readonly Info[] = [];
    const update = new DelayedJob(scheduler, UPDATE_MILLISECONDS, () => {
      if (!signal.aborted)
        server.client.notify('scoresheet/analysis', analysisOf(position, latest[0].depth, latest));
    });
    const onProgress = (lines: readonly Info[]): void => {
      latest = lines;
      update.schedule();
    };
    quitSoon.cancel();
    searches++;
    try {
      const lines = await current.search({
        step,
        game,
        limit: LIVE_LIMIT,
        lineCount: LIVE_LINES,
        signal,
        onProgress,
      });
      return analysisOf(position, lines.at(0)?.depth ?? 0, lines);
    } finally {
      update.cancel();
      if (current !== engine) current.quit();
      if (--searches === 0) quitSoon.schedule();
    }
  }

  server.answer('scoresheet/analyse', 'urgent', (params, { snapshot, task }) =>
    orRefusal(() => {
      const focus = focusAt(snapshot, params);
      const game = `${params.uri} ${focus?.sectionIndex}`;
      return analyse(analysable(chessStepAt(focus)), game, programOf(params), task.signal);
    }),
  );
}
