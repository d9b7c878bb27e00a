// The engine's move in a game against the user.
import type { EngineOptions } from '../../../core/chess/engine/options';
import { EngineFailure } from '../../../core/chess/engine/program';
import { fullMove } from '../../../core/chess/rules/fullRules';
import { NO_MOVE, type Move } from '../../../core/chess/rules/move';
import type { Position } from '../../../core/chess/rules/position';
import { whyInvalid } from '../../../core/chess/rules/reasons';
import { readUci, writeUci } from '../../../core/chess/rules/uci';
import { outcomeNotes } from '../../../core/chess/steps/outcome';
import { stepOnFrom } from '../../../core/chess/study/lineAsGame';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import type { Limit } from '../../../workspace/engine/engine';
import { chessStepAt, focusAt } from '../lsp/focus';
import type { Server } from '../lsp/server';
import type { Strength } from '../protocol/study';
import { KeptEngine } from './keptEngine';
import { analysable, orRefusal } from './requests';

function searchFor(strength: Strength): { readonly limit: Limit; readonly required: EngineOptions } {
  if (strength === 'full') return { limit: { milliseconds: 1000 }, required: {} };
  // Stockfish's lowest rating is still too much for a beginner.
  if (strength === 'beginner')
    return { limit: { depth: 1, milliseconds: 400 }, required: { 'Skill Level': '0' } };
  return {
    limit: { milliseconds: 400 },
    required: { UCI_LimitStrength: 'true', UCI_Elo: String(Number(strength)) },
  };
}

function legalMove(position: Position, uci: string): Move {
  const gesture = readUci(uci);
  if (!gesture) throw new EngineFailure(t('{0} is not a move', quoted(uci)));
  const move = fullMove(position, gesture.from, gesture.to, gesture.promotion);
  if (move === NO_MOVE) throw new EngineFailure(whyInvalid(position, gesture, 'full'));
  return move;
}

export function servePlay(server: Server): void {
  const kept = new KeptEngine(server.workspace.scheduler);

  server.answer('scoresheet/reply', 'urgent', (params, context) =>
    orRefusal(async () => {
      const { move, strength, uri } = params;
      const { signal } = context.task;
      const shown = analysable(chessStepAt(focusAt(context.snapshot, params)));
      const step = move ? stepOnFrom(shown, legalMove(shown.position(), move)) : shown;
      const own = move ? [move] : [];
      // The engine takes a draw that can be claimed.
      const [outcome] = outcomeNotes(step);
      if (outcome) return move ? { moves: own } : { refusal: outcome };
      const { limit, required } = searchFor(strength);
      const defaults = { UCI_AnalyseMode: 'false', Hash: '16', ...required };
      const lines = await orRefusal(() =>
        kept.use(params, defaults, context, (engine) =>
          engine.search({ step, game: uri, limit, required, signal }),
        ),
      );
      if (signal.aborted) return null;
      if ('refusal' in lines) return move ? { moves: own, failure: lines.refusal } : lines;
      return { moves: [...own, writeUci(step.position(), lines[0].line[0])] };
    }),
  );
}
