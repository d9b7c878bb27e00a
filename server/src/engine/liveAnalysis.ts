// Live analysis: the engine's best lines at the cursor, or the threat there.
import { EngineFailure } from '../../../core/chess/engine/program';
import { chancesOf, finalEvaluation, showScore, type Evaluation } from '../../../core/chess/engine/score';
import type { Info } from '../../../core/chess/engine/uci';
import { writeFen } from '../../../core/chess/rules/fen';
import { NULL_MOVE, type Move } from '../../../core/chess/rules/move';
import { WHITE } from '../../../core/chess/rules/piece';
import type { Position } from '../../../core/chess/rules/position';
import { writeNumberedSan, writeSan } from '../../../core/chess/rules/san';
import { writeUci } from '../../../core/chess/rules/uci';
import type { ChessStep } from '../../../core/chess/steps/step';
import { stepAfter } from '../../../core/chess/study/lineAsGame';
import { t } from '../../../core/text/l10n';
import { DelayedJob } from '../../../workspace/scheduling/delayedJob';
import { chessStepAt, focusAt } from '../lsp/focus';
import type { Server } from '../lsp/server';
import type { EngineLine, EngineMove, LiveAnalysis } from '../protocol/study';
import { KeptEngine } from './keptEngine';
import { analysable, orRefusal } from './requests';

/** Deep enough for any club game, and it lets a laptop's fan stop. */
const USUAL_LIMIT = { depth: 26, milliseconds: 20_000 };
const USUAL_LINES = 3;
const MOST_LINES = 5;
const LONGEST_LINE = 10;
const UPDATE_MILLISECONDS = 120;
/** This one is shown without waiting for the next update. Lower ones would make the bar jump. */
const FIRST_DEPTH_SHOWN = 6;

function movesOf(start: Position, line: readonly Move[]): EngineMove[] {
  const position = start.clone();
  return line.slice(0, LONGEST_LINE).map((move, at) => {
    const text = (at === 0 || position.turn === WHITE ? writeNumberedSan : writeSan)(position, move);
    const uci = writeUci(position, move);
    position.play(move);
    return { uci, text, fen: writeFen(position) };
  });
}

function linesOf(position: Position, evaluations: readonly Evaluation[]): EngineLine[] {
  // While the engine reorders its lines, one move can stand at two ranks.
  return evaluations
    .filter(({ line }, i) => evaluations.findIndex((each) => each.line[0] === line[0]) === i)
    .map(({ score, line }) => ({
      score: showScore(score),
      chances: chancesOf(score),
      moves: movesOf(position, line),
    }));
}

function afterPassing(step: ChessStep): ChessStep {
  const position = step.position();
  if (position.inCheck) throw new EngineFailure(t('The king is in check, and that is the threat.'));
  return stepAfter(position, [NULL_MOVE]);
}

export function serveAnalysis(server: Server): void {
  const { scheduler } = server.workspace;
  const kept = new KeptEngine(scheduler);

  server.answer('scoresheet/analyse', 'urgent', (params, context) =>
    orRefusal(async (): Promise<LiveAnalysis> => {
      const { signal } = context.task;
      const focus = focusAt(context.snapshot, params);
      const shown = analysable(chessStepAt(focus));
      const step = params.isThreat && !finalEvaluation(shown.position()) ? afterPassing(shown) : shown;
      const position = step.position();
      const final = finalEvaluation(position);
      if (final) return { engine: '', depth: 0, lines: linesOf(position, [final]) };

      return kept.use(params, {}, context, async (engine) => {
        let latest: readonly Info[] = [];
        const analysis = (): LiveAnalysis => ({
          engine: engine.name,
          depth: latest.at(0)?.depth ?? 0,
          lines: linesOf(position, latest),
        });
        let hasReported = false;
        const report = (): void => {
          hasReported = true;
          if (!signal.aborted) server.client.notify('scoresheet/analysis', { ...analysis(), id: params.id });
        };
        const update = new DelayedJob(scheduler, UPDATE_MILLISECONDS, report);
        const search = engine.search({
          step,
          game: `${params.uri} ${focus?.sectionIndex}`,
          limit: params.isDeep ? {} : USUAL_LIMIT,
          lineCount: Math.max(1, Math.min(Math.trunc(params.lineCount ?? 0) || USUAL_LINES, MOST_LINES)),
          signal,
          onProgress(lines) {
            latest = lines;
            if (!hasReported && lines[0].depth >= FIRST_DEPTH_SHOWN) report();
            update.schedule();
          },
        });
        latest = await search.finally(() => update.cancel());
        return { ...analysis(), isDone: true };
      });
    }),
  );
}
